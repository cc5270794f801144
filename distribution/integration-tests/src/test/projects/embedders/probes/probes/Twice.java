package probes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.example.embedding.Divide;
import dev.sluice.host.Pipeline;
import dev.sluice.host.Sluice;
import dev.sluice.transform.pass.Artifact;
import java.io.File;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.FutureTask;

/** Runs two hosts at once, and then reports what they have left behind. */
public final class Twice {
    public static void main(String[] arguments) throws Exception {
        // The JDK itself sets a property on first use of the time zone.
        TimeZone.getDefault();
        Map<Object, Object> properties = new HashMap<>(System.getProperties());
        Set<Thread> threads = Thread.getAllStackTraces().keySet();

        WeakReference<ClassLoader> loader = compileInTwoHosts();
        System.out.println("still interrupted: " + Thread.interrupted());

        System.out.println("threads: " + Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !threads.contains(thread))
                .map(Thread::getName)
                // The JDK's own pool, which waits for child processes.
                .filter(name -> !name.startsWith("process reaper"))
                .toList());
        System.out.println("files: " + List.of(new File(System.getProperty("java.io.tmpdir")).list()));
        System.out.println("same properties: " + properties.equals(new HashMap<>(System.getProperties())));
        for (int round = 0; round < 20 && loader.get() != null; round++) {
            System.gc();
            Thread.sleep(10);
        }
        System.out.println("unloaded: " + (loader.get() == null));
    }

    private static WeakReference<ClassLoader> compileInTwoHosts() throws Exception {
        try (Sluice second = Sluice.builder().start()) {
            String ptx;
            try (Sluice first = Sluice.builder().start()) {
                FutureTask<Artifact> other = new FutureTask<>(() -> compile(second, "rocdl"));
                Thread thread = new Thread(other);
                thread.start();
                ptx = compile(first, "nvvm").text();
                thread.join();
                System.out.println("code object: " + new String(other.get().bytes(), 1, 3, UTF_8));
            }
            System.out.println("the second outlives the first: " + compile(second, "nvvm").text().equals(ptx));
            // Closing must be thorough even so.
            Thread.currentThread().interrupt();
            return new WeakReference<>(second.getClass().getClassLoader());
        }
    }

    private static Artifact compile(Sluice sluice, String name) {
        Pipeline pipeline = sluice.pipeline(name);
        return pipeline.run(Divide.build(pipeline.newContext())).artifact("divide");
    }
}
