package linli.common.idempotency;

import jakarta.servlet.http.HttpServletRequest;
import java.util.HexFormat;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import linli.common.api.Caller;
import linli.common.api.Headers;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.encrypt.AesGcmBytesEncryptor;
import org.springframework.security.crypto.encrypt.BytesEncryptor;
import org.springframework.security.crypto.keygen.BytesKeyGenerator;
import org.springframework.security.crypto.keygen.KeyGenerators;

/**
 * One attempt at a request that has an {@code Idempotency-Key}.
 *
 * <p>The request is hashed with the cluster's secret. One half of the hash is stored, as its fingerprint. The other half
 * is never stored, and encrypts the answer, which may hold a login token. So reading an answer takes both the secret and
 * the identical request.
 *
 * @param userId the key's owner, or {@link #NO_LOGIN}
 * @param attempt tells this attempt from its repeats
 */
record KeyedRequest(long userId, String key, String fingerprint, SecretKey answerKey, long attempt) {
    static final long NO_LOGIN = 0;

    /** Stored answers begin with a nonce of this length, which is not the library's default. */
    private static final BytesKeyGenerator NONCES = KeyGenerators.secureRandom(12);

    /** @param content a hash of the request's body */
    static KeyedRequest of(HttpServletRequest request, String key, String content, String secret) {
        var caller = request.getHeader(Headers.CALLER);
        long userId = caller == null ? NO_LOGIN : Caller.parse(caller).id();
        // Without a login a key belongs to the client's address, so that strangers who choose the same key do not meet.
        var storedKey = caller == null ? firstHalf(hash(secret, request.getHeader(Headers.CLIENT), key)) : key;
        var hash = hash(
                secret, userId, key, request.getMethod(), request.getRequestURI(), request.getQueryString(), content);
        return new KeyedRequest(
                userId,
                storedKey,
                firstHalf(hash),
                new SecretKeySpec(hash, 32, 32, "AES"),
                ThreadLocalRandom.current().nextLong());
    }

    BytesEncryptor answerEncryptor() {
        return AesGcmBytesEncryptor.withSecretKey(answerKey).ivGenerator(NONCES).build();
    }

    /** No part can hold a line break, so different parts never give the same text. */
    private static byte[] hash(String secret, @Nullable Object... parts) {
        var text = Stream.of(parts).map(part -> Objects.toString(part, "")).collect(Collectors.joining("\n"));
        return new HmacUtils(HmacAlgorithms.HMAC_SHA_512, secret).hmac(text);
    }

    private static String firstHalf(byte[] hash) {
        return HexFormat.of().formatHex(hash, 0, 32);
    }
}
