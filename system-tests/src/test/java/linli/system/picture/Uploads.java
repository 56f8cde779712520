package linli.system.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageIO;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;

/** Makes pictures, and sends and fetches them as a browser does. */
public final class Uploads {
    private Uploads() {}

    /** A square of noise, which as a PNG takes three bytes a pixel. */
    public static byte[] picture(String format, int side) {
        var image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, side, side, new Random(side).ints((long) side * side).toArray(), 0, side);
        var file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    /** A black square whose EXIF says that it must be turned to the right. */
    public static byte[] turnedJpeg(int side) throws IOException {
        var plain = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(side, side, BufferedImage.TYPE_BYTE_GRAY), "jpg", plain);
        var file = new ByteArrayOutputStream();
        file.writeBytes(HexFormat.of()
                .parseHex("ffd8ffe10022457869660000" + "4d4d002a00000008000101120003000000010006000000000000"));
        file.write(plain.toByteArray(), 2, plain.size() - 2);
        return file.toByteArray();
    }

    /** Whatever the file is, it is sent as {@code photo.png}. */
    public static Reply send(ApiClient api, byte[] file) {
        return api.upload(file);
    }

    static Reply sendChunked(ApiClient api, byte[] file) {
        return asForm(api)
                .send(
                        "POST",
                        "/upload/blog",
                        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(formOf(file))));
    }

    static HttpResponse<byte[]> fetch(Cluster cluster, String path) throws IOException, InterruptedException {
        try (var http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()) {
            return http.send(
                    HttpRequest.newBuilder(ApiClient.at(cluster.url()).uri(path))
                            .build(),
                    HttpResponse.BodyHandlers.ofByteArray());
        }
    }

    private static ApiClient asForm(ApiClient api) {
        return api.with("Content-Type", "multipart/form-data; boundary=end-of-part");
    }

    private static byte[] formOf(byte[] file) {
        var form = new ByteArrayOutputStream();
        form.writeBytes(
                "--end-of-part\r\nContent-Disposition: form-data; name=\"file\"; filename=\"photo.png\"\r\nContent-Type: image/png\r\n\r\n"
                        .getBytes(UTF_8));
        form.writeBytes(file);
        form.writeBytes("\r\n--end-of-part--\r\n".getBytes(UTF_8));
        return form.toByteArray();
    }
}
