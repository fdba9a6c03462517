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
// The array may lie beyond the 64 KiB that a pointer reaches, so its address takes three bytes.
#define KNIGHT_DISTANCE_READ(array, index) __extension__({ \
    uint16_t knight_low_; \
    uint8_t knight_high_; \
    __asm__("ldi %A0, lo8(%2)\n\tldi %B0, hi8(%2)\n\tldi %1, hh8(%2)" \
            : "=d"(knight_low_), "=d"(knight_high_) : "i"(array)); \
    pgm_read_byte_far((KNIGHT_AS(uint32_t, knight_high_) << 16) + knight_low_ + (index)); \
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
