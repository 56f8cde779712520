apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nothing-but-dns
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - ports:
        - { port: 53, protocol: UDP }
        - { port: 53, protocol: TCP }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: among-services
spec:
  podSelector: &services
    matchLabels: { app.kubernetes.io/component: service }
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [podSelector: *services]
      ports: [port: 8080]
  egress:
    - to: [podSelector: *services]
      ports: [port: 8080]
---
# By port alone, since the servers may be anywhere.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-servers
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: service }
  policyTypes: [Egress]
  egress:
    - ports:
        - port: 3306 # MySQL
        - port: 6379 # Redis
        - port: 26379 # Redis Sentinel
        - port: 5672 # RabbitMQ
        - port: 5671 # RabbitMQ over TLS
        - port: 8848 # Nacos
        - port: 9848 # Nacos, gRPC
---
# SMS, Alipay and the store of pictures.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-providers
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [user-service, order-service, feed-service] }
  policyTypes: [Egress]
  egress:
    - ports: [port: 443]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-monitoring
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: service }
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: monitoring }
      ports: [port: 9090]
