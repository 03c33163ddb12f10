-- LÖVE, with a call a sprite, which it batches, and with SpriteBatch objects. See ../love.c.
local ffi = require "ffi"
local graphics = love.graphics

ffi.cdef [[
    typedef struct { int texture; float x, y, width, height; } Picture;
    typedef struct {
        float x, y, speed_x, speed_y, angle, spin, scale;
        uint32_t color;
        uint8_t picture;
        bool additive;
    } Actor;
    struct {
        const char *(*open)(int, int, bool, const char *);
        void (*add_texture)(int, int, const uint32_t *);
        void (*draw)(const Actor *, int, const Picture *, bool, uint32_t);
    } love_game;
    int main(int, const char **);
]]

local name = ("LÖVE %d.%d"):format(love.getVersion())
local images, batches, quads = {}, {}, {}
local canvas, uses_batches

local function channels(color)
    local band, shift = bit.band, bit.rshift
    return band(shift(color, 16), 255) / 255, band(shift(color, 8), 255) / 255, band(color, 255) / 255,
        shift(color, 24) / 255
end

local function open(width, height, unfiltered, way)
    uses_batches = ffi.string(way) == "batches"
    if not love.window.setMode(64, 64, {vsync = 0}) then
        return nil
    end
    canvas = graphics.newCanvas(width, height)
    graphics.setCanvas(canvas)
    graphics.setDefaultFilter(unfiltered and "nearest" or "linear")
    return name
end

local function add_texture(width, height, texels)
    local data = love.image.newImageData(width, height, "rgba8", ffi.string(texels, width * height * 4))
    local index = images[0] and #images + 1 or 0
    images[index] = graphics.newImage(data)
    batches[index] = graphics.newSpriteBatch(images[index], 1000, "stream")
end

local function quad_of(index, picture)
    quads[index] = quads[index] or
        graphics.newQuad(picture.x, picture.y, picture.width, picture.height, images[picture.texture])
    return quads[index]
end

local function draw_circles(actors, count)
    for i = 0, count - 1 do
        graphics.setColor(channels(actors[i].color))
        graphics.circle("fill", actors[i].x, actors[i].y, actors[i].scale)
    end
end

local function draw_sprites(actors, count, pictures)
    local additive, color, batch
    local function finish_batch()
        if batch then
            graphics.draw(batch)
            batch:clear()
        end
    end
    for i = 0, count - 1 do
        local actor = actors[i]
        local picture = pictures[actor.picture]
        local wanted = uses_batches and batches[picture.texture] or nil
        if actor.additive ~= additive or wanted ~= batch then
            finish_batch()
            additive, batch, color = actor.additive, wanted, nil
            graphics.setBlendMode(additive and "add" or "alpha")
        end
        local quad, hot_x, hot_y = quad_of(actor.picture, picture), picture.width / 2, picture.height / 2
        if actor.color ~= color and batch then
            batch:setColor(channels(actor.color))
        elseif actor.color ~= color then
            graphics.setColor(channels(actor.color))
        end
        color = actor.color
        if batch then
            batch:add(quad, actor.x, actor.y, actor.angle, actor.scale, actor.scale, hot_x, hot_y)
        else
            graphics.draw(images[picture.texture], quad, actor.x, actor.y, actor.angle, actor.scale, actor.scale,
                hot_x, hot_y)
        end
    end
    finish_batch()
end

local function draw(actors, count, pictures, round, background)
    graphics.clear(channels(background))
    local draw_actors = round and draw_circles or draw_sprites
    draw_actors(actors, count, pictures)
    graphics.flushBatch()
end

-- The first argument is the library, and the rest are a contender's.
function love.load(arguments)
    local library = ffi.load(arguments[1])
    library.love_game.open, library.love_game.add_texture, library.love_game.draw = open, add_texture, draw
    os.exit(library.main(#arguments, ffi.new("const char *[?]", #arguments + 1, arguments)))
end
