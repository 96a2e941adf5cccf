-- hello.c in LuaJIT, which calls the shared library directly: luajit hello.lua
local ffi = require("ffi")

-- LuaJIT reads the real headers, so no struct is copied here. A game that is shipped without a
-- compiler keeps this text in a file, made from the same release as the library beside it.
local headers = assert(io.popen(
    "echo '#include <platcore/platcore.h>' | cc -E -P -ffreestanding $(pkg-config --cflags platcore) -"))
ffi.cdef(headers:read("*a"))
headers:close()
local plat = ffi.load("platcore")

---@param status integer What a set-up call returned.
local function check(status)
    if status ~= plat.PLAT_OK then
        error(ffi.string(plat.plat_status_text(status)), 2)
    end
end

-- The structs point at each other, which Lua's collector cannot see. This table keeps them alive.
local game = {
    cells = ffi.new("plat_tile[?]", 24 * 100),
    map = ffi.new("plat_map"),
    hero = ffi.new("plat_body"),
    feel = ffi.new("plat_feel"),
    control = ffi.new("plat_control"),
}

check(plat.plat_map_init(game.map, ffi.new("plat_map_def", {
    cells = game.cells, columns = 100, rows = 24, tile_width = 8, tile_height = 8})))
check(plat.plat_map_fill(game.map, ffi.new("plat_rect", {y = 20, width = 100, height = 4}), 1))
check(plat.plat_map_set(game.map, 40, 19, 1))
check(plat.plat_body_init(game.hero, ffi.new("plat_rect", {x = 16, y = 100, width = 6, height = 8})))
check(plat.plat_feel_modern(game.feel, 8))
check(plat.plat_control_init(game.control, game.hero, game.feel))

-- Run right, and jump whatever is in the way.
local hero = game.hero
for _ = 1, 1000 do
    if hero.box.x + hero.box.width == game.map.width then
        break
    end
    local jump = bit.band(hero.contacts, plat.PLAT_CONTACT_RIGHT) ~= 0 or hero.vy < 0
    local buttons = plat.PLAT_BUTTON_RIGHT + (jump and plat.PLAT_BUTTON_JUMP or 0)
    plat.plat_control_step(game.control, hero, game.map, buttons)
end
print(("hero at %d,%d"):format(hero.box.x, hero.box.y))
