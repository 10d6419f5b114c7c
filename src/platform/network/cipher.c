#include "ionwake/platform/cipher.h"

#include <sodium.h>

_Static_assert(CIPHER_KEY_BYTES == crypto_aead_xchacha20poly1305_ietf_KEYBYTES &&
                   CIPHER_NONCE_BYTES == crypto_aead_xchacha20poly1305_ietf_NPUBBYTES &&
                   CIPHER_TAG_BYTES == crypto_aead_xchacha20poly1305_ietf_ABYTES,
               "the sizes are libsodium's");

bool cipher_start(Error *error)
{
    return sodium_init() >= 0 || error_set(error, "libsodium, which online play needs, could not be started");
}

void cipher_random(void *bytes, size_t size)
{
    randombytes_buf(bytes, size);
}

CipherKey cipher_derive(const uint8_t *secret, size_t secret_size, const void *bytes, size_t size)
{
    CipherKey key;
    crypto_generichash(key.bytes, sizeof key.bytes, bytes, size, secret, secret_size);
    return key;
}

bool cipher_equal(const void *a, const void *b, size_t size)
{
    return sodium_memcmp(a, b, size) == 0;
}

CipherKeyPair cipher_new_pair(void)
{
    CipherKeyPair pair;
    crypto_kx_keypair(pair.public_key.bytes, pair.secret_key.bytes);
    return pair;
}

bool cipher_exchange(const CipherKeyPair *own, const CipherKey *other, bool server, CipherKey *receiving,
                     CipherKey *sending)
{
    return (server ? crypto_kx_server_session_keys : crypto_kx_client_session_keys)(
               receiving->bytes, sending->bytes, own->public_key.bytes, own->secret_key.bytes, other->bytes) == 0;
}

void cipher_seal(uint8_t *sealed, const uint8_t *plain, size_t size, const uint8_t *nonce, const CipherKey *key)
{
    crypto_aead_xchacha20poly1305_ietf_encrypt(sealed, NULL, plain, size, NULL, 0, NULL, nonce, key->bytes);
}

bool cipher_open(uint8_t *plain, const uint8_t *sealed, size_t size, const uint8_t *nonce, const CipherKey *key)
{
    return crypto_aead_xchacha20poly1305_ietf_decrypt(plain, NULL, NULL, sealed, size, NULL, 0, nonce, key->bytes) == 0;
}
