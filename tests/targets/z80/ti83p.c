#include "ti83p.h"

#include <string.h>

enum {
    KEYPAD = 0x01,
    INTERRUPT_MASK = 0x03,
    INTERRUPT_STATUS = 0x04,
    LCD_COMMAND = 0x10,
    LCD_DATA = 0x11,
    LCD_WAIT = 60,
    KEYPAD_WAIT = 24,
    TIMER_BIT = 0x02,
    OS_MASK = 0x0B,
    OS_FLAGS = 0x89F0,
    OS_RETURN = 0x4000,
    OS_CALL = 0x28,
    OS_ERR_MEMORY = 0x44B9,
    OS_FIRST_FREE = 0x9824,
    OS_LAST_FREE = 0x9828,
    FREE_RAM = 0xE123,
    MOST_PROGRAM = 8192,
    OS_IX = 0x1234,
    STACK_TOP = 0xFFFF,
    STACK_SIZE = 400,
    FILE_HEADER = 55,
    ENTRY_HEADER = 19
};

static void require(ti83p *ti, bool kept, const char *rule)
{
    if (!kept && !ti->fault)
        ti->fault = rule;
}

static uint64_t now(const ti83p *ti)
{
    return ti->z80->clock + (uint64_t)z80ex_op_tstate(ti->z80->cpu);
}

static void lcd_command(ti83p *ti, uint8_t command)
{
    if (command >= 0x80 && command < 0xC0)
        ti->row = command - 0x80;
    else if (command >= 0x20 && command < 0x20 + 12)
        ti->column = command - 0x20;
    else if (command == 0x01)
        ti->eight_bit = true;
    else if (command == 0x05)
        ti->steps_down = true;
    else
        require(ti, false, "an unknown LCD command");
}

static void lcd_write(ti83p *ti, uint8_t port, uint8_t value)
{
    require(ti, now(ti) >= ti->lcd_ready, "an early LCD access");
    ti->lcd_ready = now(ti) + LCD_WAIT;
    if (port == LCD_COMMAND) {
        lcd_command(ti, value);
        return;
    }
    require(ti, ti->eight_bit && ti->steps_down, "LCD data before its mode is set");
    ti->lcd[ti->row * 12 + ti->column] = value;
    ti->row = (ti->row + 1) % 64;
}

static void port_out(z80_machine *z80, uint8_t port, uint8_t value)
{
    ti83p *ti = z80->devices.user;
    if (port == LCD_COMMAND || port == LCD_DATA) {
        lcd_write(ti, port, value);
    } else if (port == KEYPAD) {
        ti->key_group = value;
        ti->keys_ready = now(ti) + KEYPAD_WAIT;
    } else if (port == INTERRUPT_MASK) {
        /* The timer runs on. Ticks that came while it was off, or not yet read, are lost. */
        if (!(ti->interrupt_mask & TIMER_BIT) || !(value & TIMER_BIT))
            ti->next_tick = (now(ti) / TI83P_TICK + 1) * TI83P_TICK;
        ti->interrupt_mask = value;
    } else {
        require(ti, false, "a write to an unknown port");
    }
}

static uint8_t port_in(z80_machine *z80, uint8_t port)
{
    ti83p *ti = z80->devices.user;
    if (port == INTERRUPT_STATUS)
        return 0x08 | (now(ti) >= ti->next_tick ? ti->interrupt_mask & TIMER_BIT : 0);
    require(ti, port == KEYPAD, "a read of the LCD or of an unknown port");
    require(ti, now(ti) >= ti->keys_ready, "an early keypad read");
    int arrows = ti->key_group & 1 ? 0 : ti->keys & 0x0F;
    int clear = !(ti->key_group & 2) && ti->keys & TI83P_CLEAR ? 0x40 : 0;
    return (uint8_t) ~(arrows | clear);
}

static bool within(uint16_t address, int start, int size)
{
    return address >= start && address < start + size;
}

static size_t word_at(const uint8_t *bytes)
{
    return (size_t)(bytes[0] | bytes[1] << 8);
}

static void put_word(uint8_t *bytes, int value)
{
    bytes[0] = (uint8_t)value;
    bytes[1] = (uint8_t)(value >> 8);
}

void ti83p_leave_free(ti83p *ti, uint16_t bytes)
{
    put_word(ti->z80->memory + OS_FIRST_FREE, FREE_RAM);
    put_word(ti->z80->memory + OS_LAST_FREE, FREE_RAM + bytes - 1);
}

static void check_write(z80_machine *z80, uint16_t address)
{
    ti83p *ti = z80->devices.user;
    bool spare = within(address, 0x86EC, 768) || within(address, 0x9340, 768) ||
                 within(address, 0x9872, 768);
    bool stack = address >= z80ex_get_reg(z80->cpu, regSP) && address < STACK_TOP - 2;
    bool graph_flags = address == OS_FLAGS + 3;
    bool free_ram = address >= FREE_RAM && address <= word_at(z80->memory + OS_LAST_FREE);
    require(ti, spare || stack || graph_flags || free_ram, "a stray write");
}

static void load_program(ti83p *ti, const uint8_t *file, size_t size)
{
    const uint8_t *entry = file + FILE_HEADER;
    size_t program = word_at(entry + 17), sum = 0;
    require(ti, memcmp(file, "**TI83F*\x1A\x0A", 11) == 0, "not a .8xp file");
    require(ti,
            size == FILE_HEADER + ENTRY_HEADER + program + 2 &&
                word_at(entry - 2) == ENTRY_HEADER + program && word_at(entry) == 13 &&
                word_at(entry + 2) == program + 2 && word_at(entry + 15) == program + 2,
            "a wrong length in the file");
    require(ti, entry[4] == 6 && word_at(entry + ENTRY_HEADER) == 0x6DBB, "not machine code");
    require(ti, program <= MOST_PROGRAM, "too large to launch");
    if (ti->fault)
        return;
    for (size_t i = 0; i < ENTRY_HEADER + program; i++)
        sum += entry[i];
    require(ti, word_at(entry + ENTRY_HEADER + program) == sum % 65536, "a wrong checksum");
    memcpy(ti->z80->memory + TI83P_LOAD, entry + ENTRY_HEADER + 2, program - 2);
}

void ti83p_load(ti83p *ti, const char *path)
{
    uint8_t file[Z80_MEMORY - TI83P_LOAD] = {0};
    z80_machine *z80 = z80_create(path);
    *ti = (ti83p){.z80 = z80, .key_group = 0xFF, .interrupt_mask = OS_MASK};
    z80->devices = (z80_devices){port_in, port_out, check_write, ti};
    memset(z80->memory, 0xA5, sizeof z80->memory);
    memset(ti->lcd, 0xA5, sizeof ti->lcd);
    load_program(ti, file, read_program(path, file, sizeof file));

    ti83p_leave_free(ti, TI83P_RING_BYTES);
    put_word(z80->memory + STACK_TOP - 2, OS_RETURN);
    z80ex_set_reg(z80->cpu, regSP, STACK_TOP - 2);
    z80ex_set_reg(z80->cpu, regPC, TI83P_LOAD);
    z80ex_set_reg(z80->cpu, regIX, OS_IX);
    z80ex_set_reg(z80->cpu, regIY, OS_FLAGS);
    z80ex_set_reg(z80->cpu, regIFF1, 1);
}

void ti83p_free(ti83p *ti)
{
    z80_destroy(ti->z80);
}

static void check_registers(ti83p *ti, uint16_t pc)
{
    Z80EX_CONTEXT *cpu = ti->z80->cpu;
    int stack = STACK_TOP - z80ex_get_reg(cpu, regSP);
    if (stack > ti->stack_used)
        ti->stack_used = stack;
    require(ti, stack <= STACK_SIZE, "more than 400 bytes of stack");
    require(ti, z80ex_get_reg(cpu, regIY) == OS_FLAGS, "a changed IY");
    const uint8_t *memory = ti->z80->memory;
    ti->out_of_memory =
        pc == OS_CALL && word_at(memory + word_at(memory + STACK_TOP - stack)) == OS_ERR_MEMORY;
    ti->returned = pc == OS_RETURN || ti->out_of_memory;
    if (ti->returned) {
        /* An error unwinds the stack for the program. */
        bool unwound = ti->out_of_memory || (stack == 0 && z80ex_get_reg(cpu, regIX) == OS_IX);
        require(ti, unwound && z80ex_get_reg(cpu, regIFF1) && ti->interrupt_mask == OS_MASK,
                "an unclean return");
    } else {
        require(ti, pc >= TI83P_LOAD && pc < 0xC000, "a fetch outside 0x9D95 to 0xBFFF");
    }
}

bool ti83p_run_to(ti83p *ti, uint16_t goal)
{
    uint64_t deadline = ti->z80->clock + TI83P_HERTZ;
    while (!ti->fault && !ti->returned) {
        z80_step(ti->z80);
        uint16_t pc = z80ex_get_reg(ti->z80->cpu, regPC);
        check_registers(ti, pc);
        require(ti, ti->z80->clock < deadline, "a second without a frame");
        if (pc == goal)
            return !ti->fault;
    }
    return false;
}
