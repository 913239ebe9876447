import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Calls the solution in Solution.java for each size. ../solution.rs describes the exchange. */
final class QueensDriver {
    /** A solution that counts may have a helper with the other name, so it is looked for first. */
    private static final String[][] METHODS = {{"count", "totalNQueens"}, {"boards", "solveNQueens"}};

    /** A stack overflow has a thousand frames, all alike. */
    private static final int SHOWN_FRAMES = 8;

    public static void main(String[] arguments) throws Exception {
        StringBuilder lacking = new StringBuilder("the class Solution needs a method:");
        for (String[] named : METHODS) {
            if (!arguments[0].equals(named[0]) && !arguments[0].equals("either")) continue;
            try {
                serve(named[0], Solution.class.getDeclaredMethod(named[1], int.class), arguments);
            } catch (NoSuchMethodException absent) {
                lacking.append("\n    ").append(named[1]).append("(int n)");
            } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
                fail(describe(thrown.getCause()));
            }
        }
        fail(lacking);
    }

    private static void serve(String kind, Method method, String[] arguments) throws Exception {
        Constructor<?> constructor = Solution.class.getDeclaredConstructor();
        constructor.setAccessible(true);
        method.setAccessible(true);
        send("ready", kind);
        for (int index = 1; index < arguments.length; index++) {
            long started = System.nanoTime();
            Object value = method.invoke(constructor.newInstance(), Integer.parseInt(arguments[index]));
            StringBuilder reply = new StringBuilder().append(System.nanoTime() - started).append(' ');
            writeJson(value, reply);
            send(arguments[index], reply.toString());
        }
        System.exit(0);
    }

    private static void writeJson(Object value, StringBuilder out) {
        if (value == null || value instanceof Number) {
            out.append(value);
        } else if (value instanceof Iterable) {
            String separator = "";
            out.append('[');
            for (Object item : (Iterable<?>) value) {
                writeJson(item, out.append(separator));
                separator = ",";
            }
            out.append(']');
        } else {
            out.append('"');
            for (char cell : value.toString().toCharArray()) {
                if (cell >= ' ' && cell <= '~' && cell != '"' && cell != '\\') out.append(cell);
                else out.append(String.format("\\u%04x", (int) cell));
            }
            out.append('"');
        }
    }

    private static void send(String name, String text) throws IOException {
        File part = new File("part");
        try (FileOutputStream file = new FileOutputStream(part)) {
            file.write(text.getBytes("UTF-8"));
        }
        if (!part.renameTo(new File(name))) throw new IOException("cannot write the answer");
    }

    private static CharSequence describe(Throwable error) {
        StringBuilder text = new StringBuilder(error.toString());
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("Solution.java".equals(frame.getFileName()) && shown++ < SHOWN_FRAMES) {
                text.append("\n    at ").append(frame);
            }
        }
        return text;
    }

    private static void fail(CharSequence message) {
        System.err.println(message);
        System.exit(1);
    }
}
