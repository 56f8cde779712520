package linli.feed.picture;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.core.io.InputStreamResource;
import org.springframework.core.io.Resource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Pictures as objects in a bucket of S3-compatible storage. The bucket stays private: readers come through us. */
final class S3Store implements PictureStore, AutoCloseable {
    private static final int DELETIONS_AT_ONCE = 16;

    /** An empty object that is known to be there. No picture's name is like it. */
    private static final String PROBE = "blogs/probe";

    private static final Duration PROBE_EVERY = Duration.ofSeconds(10);

    private volatile long nextProbeNanos = System.nanoTime();
    private final S3Client client;
    private final String bucket;

    S3Store(PictureSettings.S3 settings) {
        bucket = settings.bucket();
        client = S3Client.builder()
                .endpointOverride(settings.endpoint())
                .region(Region.of(settings.region()))
                .credentialsProvider(StaticCredentialsProvider.create(
                        AwsBasicCredentials.create(settings.accessKey(), settings.secretKey())))
                // Many compatible stores know neither trailing checksums nor chunked signatures.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .serviceConfiguration(
                        s3 -> s3.chunkedEncodingEnabled(false).pathStyleAccessEnabled(settings.pathStyle()))
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .connectionTimeout(Duration.ofSeconds(1))
                        .socketTimeout(Duration.ofSeconds(3)))
                .overrideConfiguration(calls -> calls.retryStrategy(retries -> retries.maxAttempts(2)))
                .build();
    }

    @Override
    public void put(PictureName name, byte[] content) throws IOException {
        call(() -> client.putObject(
                it -> it.bucket(bucket).key(name.key()).contentType(name.type().toString()),
                RequestBody.fromBytes(content)));
    }

    @Override
    public Optional<Resource> find(PictureName name) throws IOException {
        return findAt(name.key());
    }

    @Override
    public Optional<Resource> findPrivate(PictureName name) throws IOException {
        return findAt(name.privateKey());
    }

    @Override
    public void moveToPrivate(PictureName name) throws IOException {
        call(() -> {
            try {
                client.copyObject(it -> it.sourceBucket(bucket)
                        .sourceKey(name.key())
                        .destinationBucket(bucket)
                        .destinationKey(name.privateKey()));
            } catch (S3Exception _) {
                // Stores differ in how they say that the source has gone. This fails too, unless it has been moved.
                client.headObject(it -> it.bucket(bucket).key(name.privateKey()));
            }
            return client.deleteObject(it -> it.bucket(bucket).key(name.key()));
        });
    }

    /** Not in one call, for which compatible stores each want another checksum. */
    @Override
    public void delete(List<PictureName> names) throws IOException {
        call(() -> names.stream()
                .flatMap(name -> Stream.of(name.key(), name.privateKey()))
                .gather(Gatherers.mapConcurrent(
                        DELETIONS_AT_ONCE,
                        key -> client.deleteObject(it -> it.bucket(bucket).key(key))))
                .toList());
    }

    @Override
    public void close() {
        client.close();
    }

    private Optional<Resource> findAt(String key) throws IOException {
        return call(() -> {
            try {
                return Optional.of(new InputStreamResource(
                        client.getObject(it -> it.bucket(bucket).key(key))));
            } catch (NoSuchKeyException _) {
                return Optional.empty();
            } catch (S3Exception e) {
                if (!isDenied(e)) {
                    throw e;
                }
                checkReading();
                return Optional.empty();
            }
        });
    }

    /** Credentials that may not list the bucket are denied a missing object, just as those are that may not read. */
    private void checkReading() {
        if (System.nanoTime() - nextProbeNanos >= 0) {
            client.putObject(it -> it.bucket(bucket).key(PROBE), RequestBody.empty());
            client.getObjectAsBytes(it -> it.bucket(bucket).key(PROBE));
            nextProbeNanos = System.nanoTime() + PROBE_EVERY.toNanos();
        }
    }

    /** A wrong key or secret gets 403 too, but with another code. */
    private static boolean isDenied(S3Exception failure) {
        return failure.awsErrorDetails() != null
                && "AccessDenied".equals(failure.awsErrorDetails().errorCode());
    }

    private static <T> T call(Supplier<T> request) throws IOException {
        try {
            return request.get();
        } catch (SdkException e) {
            throw new IOException(e);
        }
    }
}
