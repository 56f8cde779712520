package linli.shop.directory;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;
import linli.common.api.Call;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.web.Bundles;
import linli.shop.type.ShopTypes;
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
        return bundles.writeAllowed(
                calls,
                call -> {
                    var form = bundles.body(call, ShopForm.class);
                    return new Edit(call.loggedIn(), form.shopId(), form);
                },
                this::checkOf,
                writer::write,
                (_, _, _) -> ResponseEntity.ok(Reply.done()));
    }

    private Function<Edit, ShopRow> checkOf(List<Edit> edits) {
        var found = shops.stored(edits.stream().map(Edit::shopId).toList());
        var typeCheck = types.existenceCheck();
        return edit -> {
            var shop = Shops.managedBy(edit.editor(), Optional.ofNullable(found.get(edit.shopId())));
            return checked(edit.form().editOf(shop, edit.editor()), typeCheck);
        };
    }

    private static ShopRow checked(ShopRow row, LongConsumer typeCheck) {
        if (row.typeId != null) {
            typeCheck.accept(row.typeId);
        }
        return row;
    }
}
