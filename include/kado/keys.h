/* The keys that a game can ask for, with `.uses_keys = true`.
 *
 * A key is a place on the keyboard, named by the letter that an American keyboard has there. So W,
 * A, S and D are the same cluster on a French keyboard, whose caps say Z, Q, S and D. */
#ifndef KADO_KEYS_H
#define KADO_KEYS_H

#include <stdint.h>

// clang-format off
typedef enum {
    KADO_KEY_A, KADO_KEY_B, KADO_KEY_C, KADO_KEY_D, KADO_KEY_E, KADO_KEY_F, KADO_KEY_G,
    KADO_KEY_H, KADO_KEY_I, KADO_KEY_J, KADO_KEY_K, KADO_KEY_L, KADO_KEY_M, KADO_KEY_N,
    KADO_KEY_O, KADO_KEY_P, KADO_KEY_Q, KADO_KEY_R, KADO_KEY_S, KADO_KEY_T, KADO_KEY_U,
    KADO_KEY_V, KADO_KEY_W, KADO_KEY_X, KADO_KEY_Y, KADO_KEY_Z,
    KADO_KEY_0, KADO_KEY_1, KADO_KEY_2, KADO_KEY_3, KADO_KEY_4,
    KADO_KEY_5, KADO_KEY_6, KADO_KEY_7, KADO_KEY_8, KADO_KEY_9,
    KADO_KEY_LEFT, KADO_KEY_RIGHT, KADO_KEY_UP, KADO_KEY_DOWN,
    KADO_KEY_SPACE, KADO_KEY_ENTER, KADO_KEY_SHIFT, /* either one */
    KADO_KEY_RIGHT_BUTTON /* the mouse's; `.uses_pointer` is enough for this one */
} kado_key;
// clang-format on

/* A set of keys, one bit each. Join sets with |. */
typedef uint64_t kado_keys;

/* The set of this key alone. */
static inline kado_keys kado_key_bit(kado_key key)
{
    return (unsigned)key <= KADO_KEY_RIGHT_BUTTON ? (kado_keys)1 << key : 0;
}

#endif
