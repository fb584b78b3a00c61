package dev.boardwalk.domain.queens.count;

import java.util.Optional;

/**
 * Loads the <em>vector kernel</em> if it is faster on this machine. That is the version of an N-Queens count's
 * innermost loops that uses Java's Vector API to work on several numbers at once. Its source is in
 * {@code src/main/java25}, which only Java 25 and later can compile or run, so it is loaded by reflection and no other
 * class may name it.
 */
public final class VectorKernel {
    private static final int FIRST_JAVA = 25;
    private static final String LOOPS = "VectorLoops";

    private VectorKernel() {}

    /** Java fills this in on first use, so a short count never loads the Vector API. */
    private static final class Loaded {
        static final Optional<Kernel> KERNEL = load();
    }

    /** The module {@code jdk.incubator.vector} must be loaded before the first call. */
    public static Optional<Kernel> ifFaster() {
        return Loaded.KERNEL;
    }

    public static boolean canRun() {
        return suitsThisJvm() && isBuiltAndRunnable();
    }

    /** Whether only the version of the Java that runs or built this program rules the kernel out. */
    public static boolean needsNewerJava() {
        return suitsThisJvm() && !isBuiltAndRunnable();
    }

    private static boolean isBuiltAndRunnable() {
        return Runtime.version().feature() >= FIRST_JAVA && VectorKernel.class.getResource(LOOPS + ".class") != null;
    }

    /**
     * The kernel has been measured only with HotSpot's optimising compiler on x86. Without that, vectors are very slow.
     */
    private static boolean suitsThisJvm() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("os.arch", "").matches("amd64|x86_64")
                && System.getProperty("java.vm.name", "").contains("Server VM")
                && !System.getProperty("java.vendor.version", "").contains("GraalVM")
                && mode.startsWith("mixed mode")
                && !mode.contains("emulated-client");
    }

    private static Optional<Kernel> load() {
        if (!canRun()) {
            return Optional.empty();
        }
        try {

            Object kernel = Class.forName(VectorKernel.class.getPackageName() + "." + LOOPS)
                    .getDeclaredMethod("kernel")
                    .invoke(null);
            return ((Optional<?>) kernel).map(Kernel.class::cast);
        } catch (ReflectiveOperationException | LinkageError unavailable) {
            // The Vector API is not loaded, or this Java has changed it. The scalar kernel always works.
            return Optional.empty();
        }
    }
}
