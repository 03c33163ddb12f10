// Colliders, against brute force that shares no code with them.
#include "support.h"

static hgeRandom random_source;

static float any(float low, float high)
{
    return hgeRandom_NextFloat(&random_source, low, high);
}

// On whole pixels half of the time, so that edges and corners often coincide.
static hgeCollider any_collider(void)
{
    bool whole = any(0, 1) < 0.5f;
    hgeVector points[HGE_COLLIDER_POINTS];
    float size = whole ? 4 : 30;
    for (int i = 0; i < COUNT(points); i++) {
        points[i] = (hgeVector){any(-size, size), any(-size, size)};
        if (whole)
            points[i] = (hgeVector){roundf(points[i].x) * 8, roundf(points[i].y) * 8};
    }
    int count = hgeRandom_NextInt(&random_source, 0, COUNT(points));
    hgeCollider collider =
        count ? hgeCollider_Polygon(points, count)
              : hgeCollider_Box(points[0].x, points[0].y, points[1].x, points[1].y);
    collider.radius = any(0, 1) < 0.5f ? 0 : any(0, 15);
    return whole ? collider : hgeCollider_Place(&collider, any(-40, 40), any(-40, 40), any(0, 7));
}

static double reach(const hgeCollider *collider, double x, double y)
{
    double most = -INFINITY;
    for (int i = 0; i < collider->count; i++)
        most = fmax(most, collider->points[i].x * x + collider->points[i].y * y);
    return most + collider->radius;
}

static double depth_along(const hgeCollider *a, const hgeCollider *b, double x, double y)
{
    double length = hypot(x, y);
    return length > 0 ? reach(a, -x / length, -y / length) + reach(b, x / length, y / length)
                      : INFINITY;
}

// The least overlap along the line through, and at right angles to, each two of all the points.
static double brute_depth(const hgeCollider *a, const hgeCollider *b)
{
    double least = depth_along(a, b, 1, 0);
    for (int i = 0; i < a->count + b->count; i++) {
        for (int j = 0; j < a->count + b->count; j++) {
            hgeVector p = i < a->count ? a->points[i] : b->points[i - a->count];
            hgeVector q = j < a->count ? a->points[j] : b->points[j - a->count];
            double x = (double)q.x - p.x, y = (double)q.y - p.y;
            least = fmin(least, fmin(depth_along(a, b, x, y), depth_along(a, b, -y, x)));
        }
    }
    return least;
}

static double depth_after(const hgeCollider *a, hgeVector way, float share, const hgeCollider *b)
{
    hgeCollider moved = hgeCollider_Place(a, way.x * share, way.y * share, 0);
    return brute_depth(&moved, b);
}

static double depth_of_point(hgeVector point, const hgeCollider *collider)
{
    hgeCollider dot = hgeCollider_Circle(point.x, point.y, 0);
    return brute_depth(&dot, collider);
}

TEST(overlaps_agree_with_brute_force)
{
    random_source = hgeRandom_Make(1);
    int overlapping = 0;
    for (int round = 0; round < 20000; round++) {
        hgeCollider a = any_collider(), b = any_collider();
        hgeOverlap overlap;
        bool overlaps = hgeCollider_Overlap(&a, &b, &overlap);
        overlapping += overlaps;
        assert_int_equal(overlaps, overlap.depth > 0);
        assert_near(overlap.depth, brute_depth(&a, &b), 1e-3);
        assert_near(hgeVector_Length(overlap.normal), 1, 1e-5);
        assert_near(depth_along(&a, &b, overlap.normal.x, overlap.normal.y), overlap.depth, 1e-3);
        double slack = fabsf(overlap.depth) / 2 + 1e-2;
        assert_true(depth_of_point(overlap.point, &a) > -slack &&
                    depth_of_point(overlap.point, &b) > -slack);
        double depth = depth_of_point(a.points[0], &b);
        if (fabs(depth) > 1e-3)
            assert_int_equal(hgeCollider_TestPoint(&b, a.points[0].x, a.points[0].y), depth > 0);
    }
    assert_in_range(overlapping, 5000, 15000);
}

TEST(sweeps_and_rays_agree_with_small_steps)
{
    random_source = hgeRandom_Make(2);
    int hits = 0;
    for (int round = 0; round < 4000; round++) {
        hgeCollider a = any_collider(), b = any_collider();
        hgeVector way = {any(-150, 150), round % 5 ? any(-150, 150) : 0};
        bool is_ray = round % 3 == 0;
        a = is_ray ? hgeCollider_Circle(a.points[0].x, a.points[0].y, 0) : a;
        a = hgeCollider_Place(&a, -way.x / 2, -way.y / 2, 0);
        hgeHit hit;
        bool met = is_ray
                       ? hgeCollider_CastRay(&b, a.points[0], hgeVector_Add(a.points[0], way), &hit)
                       : hgeCollider_Sweep(&a, way.x, way.y, &b, &hit);
        if (fabs(brute_depth(&a, &b)) > 0.01)
            assert_int_equal(hit.inside, brute_depth(&a, &b) > 0);
        for (int step = 0; !hit.inside && step <= 20; step++)
            assert_true(depth_after(&a, way, hit.share * (float)step / 20, &b) < 0.01);
        if (!met || hit.inside)
            continue;
        hits++;
        assert_near(depth_after(&a, way, hit.share, &b), 0, 0.01);
        assert_near(depth_of_point(hit.point, &b), 0, 0.01);
        assert_near(reach(&b, hit.normal.x, hit.normal.y), hgeVector_Dot(hit.point, hit.normal),
                    0.01);
        assert_true(hgeVector_Dot(hit.normal, way) <= 0);
    }
    assert_in_range(hits, 800, 3200);
}

TEST(a_box_slides_over_a_seam_and_leaves_a_surface)
{
    hgeCollider box = hgeCollider_Box(0, 0.001f, 10, 10), next = hgeCollider_Box(20, 10, 20, 10);
    hgeCollider under = hgeCollider_Box(0, 10, 20, 10);
    assert_false(hgeCollider_Sweep(&box, 30, 0, &next, NULL));
    assert_false(hgeCollider_Sweep(&box, 3, -1, &under, NULL));
    hgeHit hit;
    assert_true(hgeCollider_Sweep(&box, 3, 1, &under, &hit));
    assert_true(hit.share == 0 && !hit.inside && hit.normal.y == -1);
    assert_true(hgeCollider_CastRay(&next, (hgeVector){20, 0}, (hgeVector){20, 20}, &hit));
    assert_exactly(hit.share, 0.5);
}

TEST(bad_colliders_touch_nothing)
{
    hgeCollider good = hgeCollider_Capsule(-5, 0, 5, 0, 50);
    hgeCollider bad[] = {{.count = 0},
                         {.count = 99},
                         hgeCollider_Circle(NAN, 0, 1),
                         hgeCollider_Circle(0, 0, -1),
                         hgeCollider_Box(0, 0, INFINITY, 1),
                         hgeCollider_Polygon((hgeVector[]){{0, 0}, {NAN, 1}}, 2),
                         hgeCollider_Place(&good, 0, 0, NAN)};
    for (int i = 0; i < COUNT(bad); i++) {
        assert_false(hgeCollider_Overlap(&bad[i], &good, NULL) ||
                     hgeCollider_Sweep(&good, 1, 1, &bad[i], NULL) ||
                     hgeCollider_TestPoint(&bad[i], 0, 0) || hgeCollider_GetBounds(&bad[i]).is_set);
    }
    assert_false(hgeCollider_CastRay(&good, (hgeVector){0, 0}, (hgeVector){NAN, 0}, NULL));
    assert_quiet();
    hgeVector ring[9];
    for (int i = 0; i < COUNT(ring); i++)
        ring[i] = hgeVector_Rotate((hgeVector){10, 0}, (float)i * 0.69f);
    assert_int_equal(hgeCollider_Polygon(ring, COUNT(ring)).count, 0);
    assert_logged("at most 8 corners");
}

TEST(a_capsule_is_drawn_in_its_bounds)
{
    start(100, 100);
    hgeCollider capsule = hgeCollider_Capsule(30, 50, 70, 50, 20);
    hgeRect bounds = hgeCollider_GetBounds(&capsule);
    assert_true(bounds.x1 == 10 && bounds.y1 == 30 && bounds.x2 == 90 && bounds.y2 == 70);
    begin();
    hgeCollider_Render(&capsule, (hgePen){.color = 0xFFFFFFFF, .hard = true});
    hgeGfx_EndScene();
    assert_near(lit_pixels(), 40 * 40 + 3.1416 * 20 * 20, 40);
}

RUN_TESTS(CASE(overlaps_agree_with_brute_force), CASE(sweeps_and_rays_agree_with_small_steps),
          CASE(a_box_slides_over_a_seam_and_leaves_a_surface), CASE(bad_colliders_touch_nothing),
          CASE(a_capsule_is_drawn_in_its_bounds))
