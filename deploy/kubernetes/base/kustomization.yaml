# The six services. An overlay adds the ConfigMaps linli, linli-gateway and linli-feed, and you add the Secret linli.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [namespace.yaml, deployments.yaml, services.yaml, network-policies.yaml]
patches:
  - path: every-pod.yaml
    target: { kind: Deployment }
  - path: behind-the-gateway.yaml
    target: { kind: Deployment, name: .*-service }
labels:
  - pairs: { app.kubernetes.io/part-of: linli, app.kubernetes.io/component: service }
    includeTemplates: true
