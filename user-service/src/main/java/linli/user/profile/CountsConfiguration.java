package linli.user.profile;

import linli.common.broker.Inbox;
import linli.common.follow.FollowCounts;
import org.springframework.amqp.rabbit.listener.DirectMessageListenerContainer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class CountsConfiguration {

    @Bean
    DirectMessageListenerContainer followCounts(Inbox inbox, Profiles profiles) {
        return inbox.subscribe(FollowCounts.TOPIC, profiles::count);
    }
}
