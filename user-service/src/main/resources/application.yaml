spring:
  application.name: user-service
  config.import: classpath:linli-service.yaml
linli.schema: linli_user
