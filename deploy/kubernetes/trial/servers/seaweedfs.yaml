# The S3-compatible store of pictures.
apiVersion: v1
kind: Service
metadata:
  name: seaweedfs
spec:
  selector: { app.kubernetes.io/name: seaweedfs }
  ports:
    - { name: s3, port: 8333 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: seaweedfs
spec:
  serviceName: seaweedfs
  selector:
    matchLabels: { app.kubernetes.io/name: seaweedfs }
  template:
    metadata:
      labels: { app.kubernetes.io/name: seaweedfs }
    spec:
      securityContext: { runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000 }
      containers:
        - name: server
          image: chrislusf/seaweedfs:4.18
          # Only the S3 port asks for a key, so the others stay on loopback. The first upload makes the bucket.
          args: [server, -ip=127.0.0.1, -ip.bind=127.0.0.1, -master.telemetry=false, -volume.max=20, -s3,
                 -s3.ip.bind=0.0.0.0, -s3.port.iceberg=0]
          env:
            - name: AWS_ACCESS_KEY_ID
              valueFrom: { secretKeyRef: { name: linli, key: s3-access-key } }
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: linli, key: s3-secret-key } }
          readinessProbe:
            tcpSocket: { port: 8333 }
            periodSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
