package linli.order.orders;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import linli.common.api.Refusal;
import linli.common.sql.SqlIdList;
import linli.order.OrderCode;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Finds and locks orders, in the caller's transaction or connection pool. */
@Service
public class Orders {
    public record Due(long id, long voucherId) {}

    private final OrderMapper mapper;

    Orders(OrderMapper mapper) {
        this.mapper = mapper;
    }

    public List<Order> findAll(SqlIdList ids) {
        return mapper.find(ids);
    }

    public Optional<Order> find(long id) {
        return findAll(SqlIdList.of(List.of(id))).stream().findFirst();
    }

    public Order get(long id) {
        return find(id).orElseThrow(Orders::notFound);
    }

    /** For a long list, which the orders' rules and shops would make several megabytes. */
    public List<Order> findWithoutRules(SqlIdList ids) {
        return mapper.findWithoutRules(ids);
    }

    /** Unpaid orders past their time to pay, and paid ones past their time to use, oldest deadline first. */
    public List<Due> due(int limit, Set<Long> exceptVouchers) {
        return mapper.due(limit, SqlIdList.of(exceptVouchers));
    }

    /** Takes the orders out of {@link #due} for up to a minute. Their deadlines themselves stay. */
    public void postpone(List<Due> orders) {
        mapper.postpone(SqlIdList.of(orders, Due::id));
    }

    /** Until the transaction ends, nobody else takes a step with these orders. */
    @Transactional(propagation = Propagation.MANDATORY)
    public List<Order> lockAll(SqlIdList ids) {
        return mapper.lock(ids);
    }

    /** As {@link #lockAll}, but it leaves out the orders that it would have to wait for. */
    @Transactional(propagation = Propagation.MANDATORY)
    public List<Order> tryLockAll(SqlIdList ids) {
        return mapper.tryLock(ids);
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public Order lock(long id) {
        return mapper.lock(SqlIdList.of(List.of(id))).stream().findFirst().orElseThrow(Orders::notFound);
    }

    static Refusal notFound() {
        return new Refusal(OrderCode.ORDER_NOT_FOUND);
    }
}
