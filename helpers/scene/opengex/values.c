// OpenGEX's parameters, colours and transforms.
#include "helpers/scene/opengex/import.h"

#include "hge/base/srgb.h"

#include <string.h>

const Ddl *hge_gex_attribute(const Ddl *structure, const char *type, const char *attrib)
{
    const Ddl *child = structure->first_child;
    while (child &&
           !(hge_ddl_is(child, type) && strcmp(hge_ddl_text(child, "attrib", ""), attrib) == 0))
        child = child->next;
    return child;
}

bool hge_gex_param(const Ddl *structure, const char *attrib, float unit, float *value)
{
    const Ddl *param = hge_gex_attribute(structure, "Param", attrib);
    const Ddl *data = param ? hge_ddl_data(param, DDL_FLOAT, 1) : NULL;
    if (data)
        *value = data->numbers->real * unit;
    return data || !param;
}

static hgeVector3 vector_at(const DdlNumber *numbers)
{
    return (hgeVector3){numbers[0].real, numbers[1].real, numbers[2].real};
}

bool hge_gex_color(const Ddl *structure, const char *attrib, hgeVector3 *color)
{
    const Ddl *given = hge_gex_attribute(structure, "Color", attrib);
    const Ddl *data = given ? hge_ddl_data(given, DDL_FLOAT, 3) : NULL;
    if (data)
        *color = vector_at(data->numbers);
    return data || !given;
}

uint32_t hge_gex_pack(hgeVector3 color, float *strength)
{
    float excess = max_float(max_float(color.x, color.y), max_float(color.z, 1));
    *strength *= excess;
    return packed_color(times(color, 1 / excess));
}

// 4x4, 3x4, 3x3, or in the plane 2x3 or 2x2, by columns.
static bool read_matrix(const Ddl *structure, hgeMatrix *matrix)
{
    const Ddl *data = hge_ddl_data(structure, DDL_FLOAT, 4);
    if (!data)
        return false;
    int count = data->width ? data->width : data->count,
        rows = count == 16 ? 4 : (count >= 9 ? 3 : 2);
    if (count != 16 && count != 12 && count != 9 && count != 6 && count != 4) {
        hge_error_at(data->place, "a Transform has 16, 12, 9, 6 or 4 values, not %d", count);
        return false;
    }
    *matrix = hgeMatrix_Identity();
    for (int i = 0; i < count; i++)
        matrix->m[i / rows < rows ? i / rows : 3][i % rows] = data->numbers[i].real;
    return true;
}

static bool refuse_kind(const Ddl *structure, const char *kind)
{
    hge_error_at(structure->place, "a %s has no kind \"%.30s\"", structure->type, kind);
    return false;
}

// Sets the components that its kind names.
static bool read_components(const Ddl *structure, hgeVector3 *vector)
{
    const char *kind = hge_ddl_text(structure, "kind", "xyz");
    if (!*kind || !strstr("xyz", kind))
        return refuse_kind(structure, kind);
    const Ddl *data = hge_ddl_data(structure, DDL_FLOAT, (int)strlen(kind));
    for (int i = 0; data && kind[i]; i++)
        *(kind[i] == 'x' ? &vector->x : (kind[i] == 'y' ? &vector->y : &vector->z)) =
            data->numbers[i].real;
    return data != NULL;
}

static bool read_rotation(const Import *import, const Ddl *structure, hgeMatrix *matrix)
{
    const char *kind = hge_ddl_text(structure, "kind", "axis");
    bool on_axis = strlen(kind) == 1 && strchr("xyz", *kind),
         quaternion = strcmp(kind, "quaternion") == 0;
    if (!on_axis && !quaternion && strcmp(kind, "axis") != 0)
        return refuse_kind(structure, kind);
    const Ddl *data = hge_ddl_data(structure, DDL_FLOAT, on_axis ? 1 : 4);
    if (!data)
        return false;
    const DdlNumber *n = data->numbers;
    if (quaternion)
        *matrix = hgeMatrix_FromQuaternion(n[0].real, n[1].real, n[2].real, n[3].real);
    else
        *matrix = hgeMatrix_Rotation(
            on_axis ? (hgeVector3){*kind == 'x' ? 1 : 0, *kind == 'y' ? 1 : 0, *kind == 'z' ? 1 : 0}
                    : vector_at(n + 1),
            n->real * import->radians);
    return true;
}

// Anything else is left as the identity.
static bool read_step(const Import *import, const Ddl *structure, hgeMatrix *matrix)
{
    hgeVector3 offset = {0}, factors = {1, 1, 1};
    if (hge_ddl_is(structure, "Transform"))
        return read_matrix(structure, matrix);
    if (hge_ddl_is(structure, "Rotation"))
        return read_rotation(import, structure, matrix);
    if ((hge_ddl_is(structure, "Translation") && !read_components(structure, &offset)) ||
        (hge_ddl_is(structure, "Scale") && !read_components(structure, &factors)))
        return false;
    *matrix = hgeMatrix_Multiply(hgeMatrix_Translation(offset), hgeMatrix_Scaling(factors));
    return true;
}

bool hge_gex_transform(const Import *import, const Ddl *structure, bool for_object,
                       hgeMatrix *product)
{
    *product = hgeMatrix_Identity();
    for (const Ddl *child = structure->first_child; child; child = child->next) {
        hgeMatrix step;
        if ((hge_ddl_number(child, "object", 0) != 0) != for_object)
            continue;
        if (!read_step(import, child, &step))
            return false;
        *product = hgeMatrix_Multiply(*product, step);
    }
    return true;
}
