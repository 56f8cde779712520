package linli.system.takeover;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;

/** A dump with an INSERT for every row, as Navicat writes it. That is the slowest kind to read. */
record LargeDump(int rows) {
    private static final String TIME = "'2022-03-14 21:38:11'";

    int users() {
        return rows / 4;
    }

    int shops() {
        return rows / 20;
    }

    int posts() {
        return rows / 10;
    }

    int follows() {
        return rows / 10;
    }

    int orders() {
        return rows / 2;
    }

    int sales() {
        return 100;
    }

    Path writeTo(Path file) throws IOException {
        try (var out = Files.newBufferedWriter(file)) {
            out.write(OldTown.tables());
            write(out, "tb_shop_type", 10, i -> i + ", '旧类型" + i + "', '/types/old.png', " + i + ", @, @");
            write(
                    out,
                    "tb_user",
                    users(),
                    i -> i + ", '" + (13_000_000_000L + i) + "', '', 'user_" + i + "', '', @, @");
            write(out, "tb_follow", follows(), i -> i + ", " + (1000 + i) + ", " + (1 + i % 1000) + ", @");
            write(
                    out,
                    "tb_shop",
                    shops(),
                    i -> "%s, '老店%s号', %s, '/imgs/a.jpg', '大关', '金华路80号', %s, %s, 80, 42, 30, 37, '10:00-22:00', @, @"
                            .formatted(i, i, 1 + i % 10, 120 + i % 997 / 2000.0, 30 + i % 991 / 2000.0));
            write(
                    out,
                    "tb_blog",
                    posts(),
                    i -> "%s, %s, %s, '探店', '/imgs/blogs/a.jpg', '%s', %s, NULL, @, @"
                            .formatted(i, 1 + i % shops(), 1 + i % 1000, "好吃又便宜<br/>".repeat(10), i % 100));
            write(out, "tb_voucher", sales(), i -> i + ", " + i + ", '秒杀券', NULL, NULL, 800, 1000, 1, 1, @, @");
            write(out, "tb_seckill_voucher", sales(), i -> i + ", 10, @, @, '2037-01-01 00:00:00', @");
            write(
                    out,
                    "tb_voucher_order",
                    orders(),
                    i -> "%s, %s, %s, 1, 1, @, NULL, NULL, NULL, @"
                            .formatted(
                                    27_000_000_000_000_000L + i,
                                    1 + i * 7919L % users(),
                                    1 + (i - 1L) * sales() / orders()));
        }
        return file;
    }

    private static void write(Writer out, String table, int count, IntFunction<String> values) throws IOException {
        for (int i = 1; i <= count; i++) {
            out.write("INSERT INTO `" + table + "` VALUES (" + values.apply(i).replace("@", TIME) + ");\n");
        }
    }
}
