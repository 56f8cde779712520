# The linli command waits beside user-service, whose texts it reads from a shared folder.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: user-service
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts:
            - { name: home, mountPath: /var/lib/linli }
        - name: cli
          image: linli-cli
          imagePullPolicy: IfNotPresent
          command: [sh, -c, "trap exit TERM; sleep infinity & wait"]
          env:
            - { name: LINLI_URL, value: "http://gateway:8080" }
            - { name: LINLI_USER_SERVICE_URL, value: "http://127.0.0.1:8080" }
            - { name: LINLI_SECRET_FILE, value: /secrets/cluster }
          resources:
            requests: { cpu: 10m, memory: 16Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: home, mountPath: /var/lib/linli }
            - { name: secret, mountPath: /secrets, readOnly: true }
      volumes:
        - name: home
          emptyDir: {}
        - name: secret
          secret:
            secretName: linli
            items: [{ key: cluster, path: cluster }]
