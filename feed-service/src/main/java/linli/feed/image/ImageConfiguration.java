package linli.feed.image;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class ImageConfiguration {

    /** The AWS SDK is large, and none of it is loaded unless it is configured. */
    @Bean
    ImageStore imageStore(ImageSettings settings) {
        return settings.s3() == null ? new FolderStore(settings.folder()) : new S3Store(settings.s3());
    }
}
