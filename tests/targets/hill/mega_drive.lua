-- Runs inside MAME, and reports to mega_drive.c, which explains the messages.
-- luacheck: std lua53, read globals emu manager
local machine = manager.machine
local memory = machine.devices[":maincpu"].spaces["program"]
local screen = machine.screens[":megadriv"]
local pad = machine.ioport.ports[":ctrl1:mdpad:PAD"]
local commands = assert(io.open("/dev/fd/3", "rb"))
local events = assert(io.open("/dev/fd/4", "wb"))

local VDP, LINE_COUNTER, FIRST_BLANK_LINE, CPU_HERTZ = 0xC00000, 0xC00008, 224, 53693175 / 7

-- In the order of the bits of plat_buttons.
local KEYS = { "P1 Left", "P1 Right", "P1 Up", "P1 Down", "P1 B" }

---@return integer
local function read_number()
    return (string.unpack("=I4", commands:read(4) or os.exit(0)))
end

local hill = read_number()

---@param part integer
local function on_part(part)
    events:write(string.pack("=c1BI8", "P", part, math.floor(machine.time:as_double() * CPU_HERTZ)))
    repeat
        events:flush()
        local command, number = string.char(read_number()), read_number()
        if command == "R" then
            events:write(memory:read_range(hill, hill + number - 1, 8))
        elseif command == "H" then
            for bit, key in ipairs(KEYS) do
                pad.fields[key]:set_value(number >> (bit - 1) & 1)
            end
        end
    until command == "C"
end

-- A tap lasts only while something refers to it.
local taps = {
    memory:install_write_tap(hill, hill + 1, "part", function(_, data, mask)
        if mask == 0xFF00 then
            on_part(data >> 8 & 0xFF)
        end
    end),
    memory:install_write_tap(VDP, VDP + 7, "video", function()
        if memory:read_u16(LINE_COUNTER) >> 8 < FIRST_BLANK_LINE then
            events:write("W")
        end
    end),
}

emu.register_frame_done(function()
    local pixels, width, height = screen:pixels()
    events:write(string.pack("=c1I4", "F", width * height), pixels)
    return taps
end)
