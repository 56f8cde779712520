package linli.shop.directory;

import linli.common.broker.Inbox;
import linli.common.shop.ShopSales;
import org.springframework.amqp.rabbit.listener.DirectMessageListenerContainer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class SalesConfiguration {

    @Bean
    DirectMessageListenerContainer shopSales(Inbox inbox, ShopWriter writer) {
        return inbox.subscribe(ShopSales.TOPIC, writer::applySales);
    }
}
