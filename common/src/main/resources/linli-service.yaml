# Defaults of every service. The environment overrides them.
spring:
  config.import: classpath:linli-cluster.yaml
  threads.virtual.enabled: true
  web:
    locale: zh_CN
    resources.add-mappings: false
  mvc:
    formcontent.filter.enabled: false
    publish-request-handled-events: false
    servlet.load-on-startup: 1
  jackson:
    default-property-inclusion: non_null
    deserialization.accept-float-as-int: false
    mapper.accept-case-insensitive-enums: true
    datatype.enum.fail-on-numbers-for-enums: true
    read.strict-duplicate-detection: true
  datasource:
    url: jdbc:mysql://${LINLI_MYSQL}/${linli.schema}
    username: ${linli.schema}
    password: ${LINLI_MYSQL_PASSWORD}
    hikari:
      # All are kept open. A pool that had to grow in the first second of a rush would refuse calls meanwhile.
      maximum-pool-size: 16
      connection-timeout: 1000
      validation-timeout: 500
      keepalive-time: 30000
      transaction-isolation: TRANSACTION_READ_COMMITTED
      data-source-properties:
        connectionTimeZone: UTC
        forceConnectionTimeZoneToSession: true
        connectTimeout: 1000
        socketTimeout: 15000
        useLocalSessionState: true
        # The driver would otherwise scan each statement's text for its parameters on every call.
        cachePrepStmts: true
        prepStmtCacheSize: 64
        prepStmtCacheSqlLimit: 2048
        # MySQL hangs up on a replica that has gone silent, which frees the rows that it had locked.
        sessionVariables: innodb_lock_wait_timeout=3,wait_timeout=40
  flyway:
    # Naming the user gives it a connection of its own, without the pool's time-outs: a large table takes minutes to alter.
    user: ${spring.datasource.username}
    password: ${spring.datasource.password}
    # The migrations of common are numbered 0.x, below those of every service.
    out-of-order: true
    connect-retries: 60
    connect-retries-interval: 1s
  rabbitmq:
    connection-timeout: 1s
    channel-rpc-timeout: 3s
    requested-heartbeat: 5s
    publisher-confirm-type: correlated
    publisher-returns: true
  cloud.openfeign:
    client.config.default:
      connect-timeout: 500
      read-timeout: 3000
    httpclient.hc5:
      connection-request-timeout: 1
      connection-request-timeout-unit: seconds

server.tomcat:
  # The gateway keeps its connections; it closes idle ones sooner than this.
  max-keep-alive-requests: -1
  keep-alive-timeout: 60s

mybatis-plus:
  global-config.banner: false
  # Records are filled by name. RecordMappingPlugin makes that fast.
  configuration.arg-name-based-constructor-auto-mapping: true
