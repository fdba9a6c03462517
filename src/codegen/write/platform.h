// To keep the arrays elsewhere, define KNIGHT_DISTANCE_PLACE as their attribute before including this
// file. If that memory is read in another way, define KNIGHT_DISTANCE_READ(array, index) too.
#ifndef KNIGHT_DISTANCE_READ
#if defined(__AVR__) && !defined(__AVR_TINY__)
// AVR copies constants into RAM unless it is told to leave them in flash. The reduced core, which
// defines __AVR_TINY__, reads flash like any other memory and needs none of this.
#include <avr/io.h> // for FLASHEND
#include <avr/pgmspace.h>
#if FLASHEND > 0xffff
// Other code, such as the Arduino core, needs its PROGMEM data in the 64 KiB that a pointer reaches.
// So the arrays go among the functions, which come after that data and need even addresses.
#define KNIGHT_FLASH __attribute__((section(".text.knight_tables"), aligned(2)))
// The third byte of an array's address goes into RAMPZ, at 0x3b. Clang cannot compile avr-libc's
// pgm_read_byte_far, which does the same.
#define KNIGHT_DISTANCE_READ(array, index) __extension__({ \
    uint16_t knight_address_; \
    uint8_t knight_byte_; \
    __asm__("ldi r30, lo8(%c2)\n ldi r31, hi8(%c2)\n ldi %0, hh8(%c2)\n" \
            "add r30, %A3\n adc r31, %B3\n adc %0, r1\n" \
            "out 0x3b, %0\n elpm\n mov %0, r0\n out 0x3b, r1" \
            : "=&d"(knight_byte_), "=&z"(knight_address_) \
            : "i"(array), "r"(KNIGHT_AS(uint16_t, index))); \
    knight_byte_; \
})
#else
#ifdef __clang__
// Clang ignores the attribute behind PROGMEM.
#define KNIGHT_FLASH __attribute__((section(".progmem.data")))
#else
#define KNIGHT_FLASH PROGMEM
#endif
#define KNIGHT_DISTANCE_READ(array, index) pgm_read_byte(&(array)[index])
#endif
#elif defined(ESP8266) || defined(ARDUINO_ARCH_ESP8266)
// The ESP8266 copies constants into RAM too, and it reads flash only in whole aligned words.
#define KNIGHT_ALIGNED __attribute__((aligned(4)))
#define KNIGHT_FLASH __attribute__((section(".irom.text"))) KNIGHT_ALIGNED
#define KNIGHT_DISTANCE_READ(array, index) KNIGHT_AS(uint8_t, \
    KNIGHT_AS(const volatile uint32_t *, KNIGHT_AS(const void *, array))[(index) / 4u] >> (index) % 4u * 8u)
#else
#define KNIGHT_DISTANCE_READ(array, index) (array)[index]
#endif
#endif
#if !defined(KNIGHT_DISTANCE_PLACE) && defined(KNIGHT_FLASH)
#define KNIGHT_DISTANCE_PLACE KNIGHT_FLASH
#elif !defined(KNIGHT_DISTANCE_PLACE)
#define KNIGHT_DISTANCE_PLACE
#endif
#ifndef KNIGHT_ALIGNED
#define KNIGHT_ALIGNED
#endif
// On the ESP8266 an array ends with a whole word, so that reading its last byte stays inside it.
#ifndef KNIGHT_PADDED
#if defined(ESP8266) || defined(ARDUINO_ARCH_ESP8266)
#define KNIGHT_PADDED(bytes) (((bytes) + 3) / 4 * 4)
#else
#define KNIGHT_PADDED(bytes) (bytes)
#endif
#endif
