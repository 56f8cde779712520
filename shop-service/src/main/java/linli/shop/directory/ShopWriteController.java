package linli.shop.directory;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import linli.common.api.Call;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.web.Bundles;
import linli.shop.type.ShopTypes;
import org.springframework.dao.DataAccessException;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ShopWriteController {
    private record Edit(Caller editor, long shopId, ShopForm form) {}

    private final Shops shops;
    private final ShopWriter writer;
    private final ShopTypes types;
    private final Bundles bundles;

    ShopWriteController(Shops shops, ShopWriter writer, ShopTypes types, Bundles bundles) {
        this.shops = shops;
        this.writer = writer;
        this.types = types;
        this.bundles = bundles;
    }

    /** {@code POST /shop} */
    @PostMapping("/bundles/new-shops")
    List<Call.Part> create(@RequestBody List<Call> calls) {
        var typeCheck = types.existenceCheck();
        return bundles.write(
                calls,
                call -> {
                    call.loggedIn().mustBe(Role.MERCHANT);
                    return checked(
                            bundles.body(call, ShopForm.class)
                                    .newShop(call.loggedIn().id()),
                            typeCheck);
                },
                writer::write,
                (_, id, _) -> ResponseEntity.ok(Reply.of(id)));
    }

    /** {@code PUT /shop} */
    @PostMapping("/bundles/shop-edits")
    List<Call.Part> edit(@RequestBody List<Call> calls) {
        return bundles.write(
                calls,
                call -> {
                    var form = bundles.body(call, ShopForm.class);
                    return new Edit(call.loggedIn(), form.shopId(), form);
                },
                this::apply,
                (_, refusal, _) -> {
                    if (refusal.isPresent()) {
                        throw refusal.get();
                    }
                    return ResponseEntity.ok(Reply.done());
                });
    }

    /** Writes the edits that are allowed, and gives the reason for each that is not. */
    private List<Optional<RuntimeException>> apply(List<Edit> edits) {
        var found = shopsOf(edits);
        var typeCheck = types.existenceCheck();
        var rows = new ArrayList<ShopRow>();
        var refusals = new ArrayList<Optional<RuntimeException>>();
        for (var edit : edits) {
            try {
                var shop = Shops.managedBy(edit.editor(), Optional.ofNullable(found.get(edit.shopId())));
                rows.add(checked(edit.form().editOf(shop, edit.editor()), typeCheck));
                refusals.add(Optional.empty());
            } catch (Refusal | InvalidField refusal) {
                refusals.add(Optional.of(refusal));
            }
        }
        if (!rows.isEmpty()) {
            writer.write(rows);
        }
        return refusals;
    }

    private Map<Long, OwnedShop> shopsOf(List<Edit> edits) {
        try {
            return shops.stored(edits.stream().map(Edit::shopId).toList());
        } catch (DataAccessException beforeAnyWrite) {
            throw new Refusal(Code.UNAVAILABLE);
        }
    }

    private static ShopRow checked(ShopRow row, LongConsumer typeCheck) {
        if (row.typeId != null) {
            typeCheck.accept(row.typeId);
        }
        return row;
    }
}
