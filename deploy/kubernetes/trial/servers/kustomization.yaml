apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [mysql.yaml, redis.yaml, rabbitmq.yaml, nacos.yaml, seaweedfs.yaml, network-policies.yaml]
patches:
  - path: every-pod.yaml
    target: { kind: StatefulSet }
labels:
  - pairs: { app.kubernetes.io/part-of: linli, app.kubernetes.io/component: server }
    includeTemplates: true
