# Servers that are run elsewhere. Replace every example.com, here and in ingress.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: linli
resources: [../base, ingress.yaml, autoscaling.yaml, disruption-budgets.yaml]

images:
  - { name: linli-gateway, newName: example.com/linli-gateway, newTag: 0.1.0 }
  - { name: linli-user-service, newName: example.com/linli-user-service, newTag: 0.1.0 }
  - { name: linli-shop-service, newName: example.com/linli-shop-service, newTag: 0.1.0 }
  - { name: linli-voucher-service, newName: example.com/linli-voucher-service, newTag: 0.1.0 }
  - { name: linli-order-service, newName: example.com/linli-order-service, newTag: 0.1.0 }
  - { name: linli-feed-service, newName: example.com/linli-feed-service, newTag: 0.1.0 }

configMapGenerator:
  - name: linli
    literals:
      - SPRING_PROFILES_ACTIVE=nacos
      - LINLI_NACOS=nacos.example.com:8848
      - LINLI_MYSQL=mysql.example.com:3306
      - SPRING_DATA_REDIS_HOST=redis.example.com
      - SPRING_RABBITMQ_HOST=rabbitmq.example.com
      - SPRING_RABBITMQ_USERNAME=linli
  - name: linli-gateway
    literals:
      # The addresses of the ingress controller's pods. The gateway believes X-Forwarded-For only from these.
      - LINLI_TRUSTED_PROXIES=10.0.0.0/8
  - name: linli-feed
    literals:
      - LINLI_IMAGES_S3_ENDPOINT=https://s3.example.com
      - LINLI_IMAGES_S3_BUCKET=linli
      - LINLI_IMAGES_S3_REGION=us-east-1
      - LINLI_IMAGES_S3_PATH_STYLE=true
