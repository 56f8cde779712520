package linli.gateway.forward;

import linli.common.api.Headers;
import linli.gateway.answer.Answer;
import org.jspecify.annotations.Nullable;

/** Hears a service's answer before the client does. */
public interface AnswerListener {

    /** {@code share} is the answer's {@link Headers#SHARE} header. */
    void hear(Answer answer, @Nullable String share);
}
