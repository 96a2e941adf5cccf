-- Runs inside MAME, and reports to mega_drive.c, which explains the messages.
-- luacheck: std lua53, read globals emu manager
local machine = manager.machine
local memory = machine.devices[":maincpu"].spaces["program"]
local screen = machine.screens[":megadriv"]
local commands = assert(io.open("/dev/fd/3", "rb"))
local events = assert(io.open("/dev/fd/4", "wb"))

local VDP, LINE_COUNTER, FIRST_BLANK_LINE, CPU_HERTZ = 0xC00000, 0xC00008, 224, 53693175 / 7

local PAD = 0xA10002

---@type integer
local buttons = 0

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
            buttons = number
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
    -- MAME's own pad changes once a frame, but a ROM that is catching up takes two steps in one.
    -- With bit 6 set, the pad pulls low up, down, left, right and B; without, up, down and A.
    memory:install_read_tap(PAD, PAD + 1, "pad", function(_, data)
        local keys = buttons >> 2 & 3 | (buttons & 3) << 2 | buttons & 16
        return data & ~(data & 0x40 ~= 0 and keys or keys & 3 | buttons >> 1 & 16)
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
