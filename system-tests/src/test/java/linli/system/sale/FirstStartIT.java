package linli.system.sale;

import static org.assertj.core.api.Assertions.assertThat;

import linli.cli.cluster.Cluster;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

/** Runs before every other class, on servers that nothing has touched since they were created. */
@SystemTest
@Order(0)
@DisabledIfSystemProperty(named = "linli.test.home", matches = ".*", disabledReason = "a borrowed cluster is not new")
class FirstStartIT {
    @Test
    void theFirstClaimOnEmptyServersBecomesAnOrder(Cluster cluster, Town town) {
        assertThat(cluster.sql("SELECT COUNT(*) FROM linli_voucher.voucher")).isEqualTo("0");
        Sale sale = town.openSale(1);

        String orderId = town.newBuyer().buy(sale);

        sale.awaitCleanAudit(1);
        assertThat(new Stores(cluster, sale).liveOrderIds()).containsExactly(orderId);
    }
}
