package linli.feed.picture.format;

import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageReader;

/** Stops a reader whose thread has used too much processor time. A JPEG reader cannot be stopped from another thread. */
final class CpuTimeLimit extends ProgressListenerBase {

    private final Duration limit;
    private volatile boolean exceeded;

    CpuTimeLimit(Duration limit) {
        this.limit = limit;
    }

    boolean isExceeded() {
        return exceeded;
    }

    @Override
    public void imageProgress(ImageReader reader, float percent) {
        if (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() > limit.toNanos()) {
            exceeded = true;
            throw new CancellationException();
        }
    }
}
