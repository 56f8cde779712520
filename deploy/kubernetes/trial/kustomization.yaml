# Everything in one namespace, with one replica of each and the development aids. It has no ingress: use port-forward.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: linli
resources: [../base, servers]

patches:
  - path: cli.yaml
  - target: { kind: Deployment }
    patch: |-
      - op: replace
        path: /spec/template/spec/containers/0/resources/requests
        value: { cpu: 100m, memory: 384Mi }

configMapGenerator:
  - name: linli
    literals:
      - SPRING_PROFILES_ACTIVE=local,nacos
      - LINLI_NACOS=nacos:8848
      - LINLI_MYSQL=mysql:3306
      - SPRING_DATA_REDIS_HOST=redis
      - SPRING_RABBITMQ_HOST=rabbitmq
      - SPRING_RABBITMQ_USERNAME=linli
  - name: linli-gateway
  - name: linli-feed
    literals:
      - LINLI_IMAGES_S3_ENDPOINT=http://seaweedfs:8333
      - LINLI_IMAGES_S3_BUCKET=linli
