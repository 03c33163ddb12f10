// SFML 2, with vertex arrays, which its tutorials advise for many sprites and for tile maps.
#include "contender.h"

#include <SFML/Graphics.hpp>
#include <SFML/OpenGL.hpp>

#include <stdio.h>
#include <vector>

static const int BATCH = 4096;

static sf::RenderWindow *window;
static sf::Texture *textures;
static sf::Vertex vertices[BATCH * 4];

const char *contender_open(const Scene *scene, const char *)
{
    if (scene->round)
        return 0;
    window = new sf::RenderWindow(sf::VideoMode(scene->width, scene->height), "SFML",
                                  sf::Style::Titlebar);
    textures = new sf::Texture[scene->texture_count];
    const int count = scene->texture_width * scene->texture_height;
    std::vector<uint32_t> texels(count);
    for (int i = 0; i < scene->texture_count; i++) {
        swap_all_red_and_blue(&texels[0], scene_texels(scene, i), count);
        if (!textures[i].create(scene->texture_width, scene->texture_height))
            return 0;
        textures[i].update(reinterpret_cast<const sf::Uint8 *>(&texels[0]));
        textures[i].setSmooth(!scene->unfiltered);
    }
    static char name[32];
    snprintf(name, sizeof name, "SFML %d.%d", SFML_VERSION_MAJOR, SFML_VERSION_MINOR);
    return name;
}

static sf::Color color_of(uint32_t argb)
{
    return sf::Color(argb << 8 | argb >> 24);
}

void contender_draw(const Scene *scene)
{
    window->clear(color_of(BACKGROUND));
    size_t queued = 0;
    for (int i = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        const sf::Color color = color_of(actor->color);
        Point places[4], texels[4];
        actor_get_corners(scene, actor, places, texels);
        for (int corner = 0; corner < 4; corner++) {
            sf::Vertex &vertex = vertices[queued * 4 + corner];
            vertex.position = sf::Vector2f(places[corner].x, places[corner].y);
            vertex.color = color;
            vertex.texCoords = sf::Vector2f(texels[corner].x, texels[corner].y);
        }
        if (++queued == BATCH || actor_ends_batch(scene, actor)) {
            sf::RenderStates states(actor->additive ? sf::BlendAdd : sf::BlendAlpha);
            states.texture = &textures[scene->pictures[actor->picture].texture];
            window->draw(vertices, queued * 4, sf::Quads, states);
            queued = 0;
        }
    }
    glFinish();
}

bool contender_read(const Scene *scene, uint32_t *pixels)
{
    for (ptrdiff_t y = 0; y < scene->height; y++)
        glReadPixels(0, scene->height - 1 - static_cast<int>(y), scene->width, 1, GL_RGBA,
                     GL_UNSIGNED_BYTE, pixels + y * scene->width);
    swap_all_red_and_blue(pixels, pixels, scene->width * scene->height);
    return glGetError() == GL_NO_ERROR;
}

void contender_close(void)
{
    delete[] textures;
    delete window;
}
