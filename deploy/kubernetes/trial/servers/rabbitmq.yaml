apiVersion: v1
kind: Service
metadata:
  name: rabbitmq
spec:
  selector: { app.kubernetes.io/name: rabbitmq }
  ports:
    - { name: amqp, port: 5672 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rabbitmq
spec:
  serviceName: rabbitmq
  selector:
    matchLabels: { app.kubernetes.io/name: rabbitmq }
  template:
    metadata:
      labels: { app.kubernetes.io/name: rabbitmq }
    spec:
      securityContext: { runAsUser: 999, runAsGroup: 999, fsGroup: 999 }
      containers:
        - name: server
          image: rabbitmq:4.2.9
          env:
            - { name: RABBITMQ_DEFAULT_USER, value: linli }
            - name: RABBITMQ_DEFAULT_PASS
              valueFrom: { secretKeyRef: { name: linli, key: rabbitmq } }
          readinessProbe:
            tcpSocket: { port: 5672 }
            periodSeconds: 5
          volumeMounts:
            # Not the folder above: fsGroup would make the cookie there group-readable, and Erlang refuses that.
            - { name: data, mountPath: /var/lib/rabbitmq/mnesia }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 5Gi } }
