package io.seckill.system.deployment;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** A real Kubernetes API server on loopback, with no nodes. Its namespace "shop" enforces Pod Security "restricted". */
final class ApiServer implements AutoCloseable {
    private final List<Process> processes = new ArrayList<>();
    private final Path folder;
    private final int port;

    ApiServer(Path folder) throws IOException, GeneralSecurityException {
        this.folder = folder;
        int etcd = Launcher.freePorts();
        String clients = "http://127.0.0.1:" + etcd;
        String peers = "http://127.0.0.1:" + (etcd + 1);
        start("etcd --data-dir=etcd --unsafe-no-fsync --listen-client-urls=%1$s --advertise-client-urls=%1$s"
                        .formatted(clients)
                + " --listen-peer-urls=%1$s --initial-advertise-peer-urls=%1$s --initial-cluster=default=%1$s"
                        .formatted(peers));
        await().atMost(Stack.PATIENCE)
                .ignoreExceptions()
                .until(() -> Api.fetch(clients + "/health").statusCode() == 200);

        port = Launcher.freePorts();
        writeCredentials();
        start("kube-apiserver --etcd-servers=" + clients + " --secure-port=" + port
                + " --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --endpoint-reconciler-type=none"
                + " --authorization-mode=RBAC --cert-dir=certs --token-auth-file=tokens.csv --service-cluster-ip-range=10.96.0.0/24"
                + " --service-account-issuer=tests --service-account-key-file=key.pem"
                + " --service-account-signing-key-file=key.pem");
        await().atMost(Stack.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .until(() -> Launcher.finish(command("kubectl", "get", "--raw=/readyz"))
                                .exit()
                        == 0);

        run("kubectl", "create", "namespace", "shop");
        run("kubectl", "create", "serviceaccount", "default");
        for (String mode : List.of("enforce", "warn")) {
            run("kubectl", "label", "namespace", "shop", "pod-security.kubernetes.io/" + mode + "=restricted");
        }
    }

    /** Pod Security only warns about a Deployment, so warnings have to count as errors. */
    Launcher.Result tryOut(String manifests) throws IOException {
        Files.writeString(folder.resolve("manifests.yaml"), manifests);
        return Launcher.finish(
                command("kubectl", "apply", "--dry-run=server", "--warnings-as-errors", "--filename=manifests.yaml"));
    }

    void apply(String manifests) throws IOException {
        Files.writeString(folder.resolve("manifests.yaml"), manifests);
        run("kubectl", "apply", "--filename=manifests.yaml");
    }

    /** Starts a job's script as its pod would, with the rights of its service account. */
    Process startJob(JsonNode job) throws IOException {
        JsonNode pod = job.at("/spec/template/spec");
        Path account = Files.createTempDirectory(folder, "account");
        Files.copy(folder.resolve("certs/apiserver.crt"), account.resolve("ca.crt"));
        Files.writeString(
                account.resolve("token"),
                run("kubectl", "create", "token", pod.get("serviceAccountName").asText()));
        ProcessBuilder script =
                command(Tools.texts(pod.at("/containers/0/command")).toArray(String[]::new));
        script.environment().putAll(Map.of("ACCOUNT", account.toString(), "API", "https://127.0.0.1:" + port));
        Process started = Tools.start(script, folder.resolve("job.log"));
        processes.add(started);
        return started;
    }

    /** Makes an operator's kind known, with any spec allowed. */
    void define(String group, String version, String kind) throws IOException {
        String plural = kind.toLowerCase(Locale.ROOT) + "s";
        Files.writeString(folder.resolve("kind.yaml"), """
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                metadata: {name: %4$s.%1$s}
                spec:
                  group: %1$s
                  scope: Namespaced
                  names: {kind: %3$s, plural: %4$s}
                  versions:
                    - name: %2$s
                      served: true
                      storage: true
                      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
                """.formatted(group, version, kind, plural));
        run("kubectl", "apply", "--filename=kind.yaml");
        await().atMost(Stack.PATIENCE)
                .until(() -> Launcher.finish(command("kubectl", "get", plural)).exit() == 0);
    }

    String run(String... words) {
        return Tools.run(command(words));
    }

    @Override
    public void close() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
    }

    private void start(String line) throws IOException {
        String[] words = line.split(" ", -1);
        processes.add(Tools.start(command(words), folder.resolve(words[0] + ".log")));
    }

    /** It can reach no cluster of the user's. */
    private ProcessBuilder command(String... words) {
        ProcessBuilder command = new ProcessBuilder(words).directory(folder.toFile());
        command.environment().keySet().removeIf(name -> name.matches("(KUBE|HELM_|ETCD_).*"));
        command.environment()
                .putAll(Map.of(
                        "HOME",
                        folder.toString(),
                        "KUBECONFIG",
                        folder.resolve("kubeconfig").toString()));
        return command;
    }

    private void writeCredentials() throws IOException, GeneralSecurityException {
        byte[] key = KeyPairGenerator.getInstance("RSA")
                .generateKeyPair()
                .getPrivate()
                .getEncoded();
        Files.writeString(
                folder.resolve("key.pem"),
                "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                        .formatted("PRIVATE KEY", Base64.getMimeEncoder().encodeToString(key)));
        String token = UUID.randomUUID().toString();
        Files.writeString(folder.resolve("tokens.csv"), token + ",tests,tests,system:masters\n");
        Files.writeString(folder.resolve("kubeconfig"), """
                apiVersion: v1
                kind: Config
                current-context: tests
                contexts: [{name: tests, context: {cluster: tests, user: tests, namespace: shop}}]
                clusters: [{name: tests, cluster: {server: "https://127.0.0.1:%s", certificate-authority: certs/apiserver.crt}}]
                users: [{name: tests, user: {token: %s}}]
                """.formatted(port, token));
    }
}
