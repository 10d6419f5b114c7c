// The cryptography of online play, all of it libsodium's. Call these only once cipher_start has succeeded.
#pragma once

#include "ionwake/engine/core/base.h"

enum { CIPHER_KEY_BYTES = 32, CIPHER_NONCE_BYTES = 24, CIPHER_TAG_BYTES = 16 };

typedef struct CipherKey {
    uint8_t bytes[CIPHER_KEY_BYTES];
} CipherKey;

typedef struct CipherKeyPair {
    CipherKey public_key, secret_key;
} CipherKeyPair;

// It may be called again. It fails in a build without IONWAKE_ONLINE.
bool cipher_start(Error *error);
void cipher_random(void *bytes, size_t size);
// BLAKE2b of the bytes, keyed with a secret of 16 to 64 bytes.
CipherKey cipher_derive(const uint8_t *secret, size_t secret_size, const void *bytes, size_t size);
// As memcmp(...) == 0, in a time that does not tell where they differ.
bool cipher_equal(const void *a, const void *b, size_t size);

// X25519. The two sides of an exchange get the same key for each direction, if just one of them is the `server`. It
// fails on a public key that is no good.
CipherKeyPair cipher_new_pair(void);
bool cipher_exchange(const CipherKeyPair *own, const CipherKey *other, bool server, CipherKey *receiving,
                     CipherKey *sending);

// XChaCha20-Poly1305. What is sealed is longer by CIPHER_TAG_BYTES, and `size` is that of the input in both.
void cipher_seal(uint8_t *sealed, const uint8_t *plain, size_t size, const uint8_t *nonce, const CipherKey *key);
bool cipher_open(uint8_t *plain, const uint8_t *sealed, size_t size, const uint8_t *nonce, const CipherKey *key);
