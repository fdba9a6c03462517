// To keep the arrays elsewhere, define both of these macros before including this file.
#ifndef KNIGHT_DISTANCE_READ
#if defined(__AVR__) && !defined(__AVR_TINY__)
// AVR copies constants into RAM unless it is told to leave them in flash. The reduced core, which
// defines __AVR_TINY__, reads flash like any other memory and needs none of this.
#include <avr/pgmspace.h>
#ifdef __clang__
// Clang ignores the attribute behind PROGMEM.
#define KNIGHT_DISTANCE_PLACE __attribute__((section(".progmem.data")))
#else
#define KNIGHT_DISTANCE_PLACE PROGMEM
#endif
#if FLASHEND > 0xffff
// The array may lie beyond the 64 KiB that a pointer reaches, so the third byte of its address goes
// into RAMPZ, at 0x3b. Clang cannot compile avr-libc's pgm_read_byte_far, which does the same.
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
#define KNIGHT_DISTANCE_READ(array, index) pgm_read_byte(&(array)[index])
#endif
#elif defined(ESP8266) || defined(ARDUINO_ARCH_ESP8266)
// The ESP8266 copies constants into RAM too, and it reads flash only in whole aligned words.
#define KNIGHT_DISTANCE_PLACE __attribute__((section(".irom.text"), aligned(4)))
#define KNIGHT_DISTANCE_READ(array, index) KNIGHT_AS(uint8_t, \
    KNIGHT_AS(const volatile uint32_t *, KNIGHT_AS(const void *, array))[(index) / 4u] >> (index) % 4u * 8u)
#else
#define KNIGHT_DISTANCE_READ(array, index) (array)[index]
#endif
#endif
#ifndef KNIGHT_DISTANCE_PLACE
#define KNIGHT_DISTANCE_PLACE
#endif
