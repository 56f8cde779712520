apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  # A service is called only once Nacos and its callers have heard of it, which readiness does not wait for.
  minReadySeconds: 10
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
        prometheus.io/path: /actuator/prometheus
    spec:
      automountServiceAccountToken: false
      # Or each Service would add variables, such as REDIS_PORT=tcp://..., that programs take for settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/part-of: linli }
          matchLabelKeys: [app.kubernetes.io/name]
      containers:
        - name: app
          imagePullPolicy: IfNotPresent
          ports:
            - { name: http, containerPort: 8080 }
            - { name: management, containerPort: 9090 }
          env:
            - name: LINLI_SECRET
              valueFrom: { secretKeyRef: { name: linli, key: cluster } }
            - name: SPRING_DATA_REDIS_PASSWORD
              valueFrom: { secretKeyRef: { name: linli, key: redis } }
            - name: SPRING_CLOUD_NACOS_USERNAME
              valueFrom: { secretKeyRef: { name: linli-nacos, key: username, optional: true } }
            - name: SPRING_CLOUD_NACOS_PASSWORD
              valueFrom: { secretKeyRef: { name: linli-nacos, key: password, optional: true } }
          # These report the process's own state. None asks a server, so an outage neither restarts nor empties the cluster.
          startupProbe:
            httpGet: { path: /actuator/health/liveness, port: management }
            periodSeconds: 3
            timeoutSeconds: 3
            failureThreshold: 100
          livenessProbe:
            httpGet: { path: /actuator/health/liveness, port: management }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /actuator/health/readiness, port: management }
            periodSeconds: 5
            timeoutSeconds: 5
          # No limit on the processor: throttling would come just as a sale opens.
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 4Gi }
