package linli.feed.picture;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import linli.common.api.Caller;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.picture.PictureHoldApi.PrivateHold;
import linli.feed.FeedCode;
import linli.feed.picture.PictureMapper.Row;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;

/**
 * Pictures that only their uploader and admins may fetch. Such a picture's bytes are moved out of the public ones' way, so
 * that serving a public picture needs no query.
 */
@Component
class PrivatePictures {
    private final PictureMapper rows;
    private final PictureUses uses;
    private final HoldService holds;
    private final Pictures pictures;

    PrivatePictures(PictureMapper rows, PictureUses uses, HoldService holds, Pictures pictures) {
        this.rows = rows;
        this.uses = uses;
        this.holds = holds;
        this.pictures = pictures;
    }

    /** The row is marked before the bytes move, and a repeat finishes a move that was cut short. */
    PrivateHold hold(UUID id, long uploader, String address) {
        var row = PictureName.isAddress(address)
                ? find(PictureName.parse(address)).orElse(null)
                : null;
        if (row == null || row.uploader() != uploader) {
            return PrivateHold.NOT_OWN_UPLOAD;
        }
        if (!row.isPrivate() && !uses.unusedAmong(List.of(row)).isEmpty()) {
            rows.markPrivate(row);
        }
        if (!holds.holdIfPrivate(id, row.name())) {
            return find(row.name()).isPresent() ? PrivateHold.SHOWN_IN_PUBLIC : PrivateHold.NOT_OWN_UPLOAD;
        }
        pictures.moveToPrivate(row.name());
        return PrivateHold.HELD;
    }

    /** To anybody else, the picture does not exist. */
    Resource read(@Nullable Caller caller, PictureName name) {
        return Optional.ofNullable(caller)
                .flatMap(reader -> find(name).filter(row -> mayRead(reader, row)))
                .flatMap(_ -> pictures.findPrivate(name))
                .orElseThrow(() -> new Refusal(FeedCode.IMAGE_NOT_FOUND));
    }

    private static boolean mayRead(Caller reader, Row row) {
        return row.isPrivate() && (row.uploader() == reader.id() || reader.is(Role.ADMIN));
    }

    private Optional<Row> find(PictureName name) {
        return rows.named(List.of(name)).stream().filter(Row::isKept).findFirst();
    }
}
