package linli.feed.image;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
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

/** Pictures as objects in a bucket of S3-compatible storage. The bucket stays private: readers come through us. */
final class S3Store implements ImageStore, AutoCloseable {
    private static final int DELETIONS_AT_ONCE = 16;

    private final S3Client client;
    private final String bucket;

    S3Store(ImageSettings.S3 settings) {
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
    public void put(ImageName name, byte[] content) throws IOException {
        call(() -> client.putObject(
                it -> it.bucket(bucket).key(name.key()).contentType(name.type().toString()),
                RequestBody.fromBytes(content)));
    }

    @Override
    public Optional<Resource> find(ImageName name) throws IOException {
        return call(() -> {
            try {
                return Optional.of(new InputStreamResource(
                        client.getObject(it -> it.bucket(bucket).key(name.key()))));
            } catch (NoSuchKeyException _) {
                return Optional.empty();
            }
        });
    }

    /** Not in one call, for which compatible stores each want another checksum. */
    @Override
    public void delete(List<ImageName> names) throws IOException {
        call(() -> names.stream()
                .gather(Gatherers.mapConcurrent(
                        DELETIONS_AT_ONCE,
                        name -> client.deleteObject(it -> it.bucket(bucket).key(name.key()))))
                .toList());
    }

    @Override
    public void close() {
        client.close();
    }

    private static <T> T call(Supplier<T> request) throws IOException {
        try {
            return request.get();
        } catch (SdkException e) {
            throw new IOException(e);
        }
    }
}
