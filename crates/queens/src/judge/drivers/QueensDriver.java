import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Runs solution.java, or calls a method in it. ../session.rs describes the exchange. */
final class QueensDriver {
    /** A stack overflow has a thousand frames, all alike. */
    private static final int SHOWN_FRAMES = 8;

    public static void main(String[] arguments) throws Exception {
        java.util.Map<String, Method> found = new java.util.TreeMap<>();
        Method main = null;
        for (String file : new File(".").list()) {
            if (!file.endsWith(".class") || file.equals("QueensDriver.class")) continue;
            Class<?> owner = Class.forName(file.replace(".class", ""), false, ClassLoader.getSystemClassLoader());
            if (owner.getCanonicalName() == null) continue;
            for (Method method : owner.getDeclaredMethods()) {
                if (method.isSynthetic() || method.getParameterCount() != 1) continue;
                method.setAccessible(true);
                Class<?> parameter = method.getParameterTypes()[0];
                if (parameter == String[].class && method.getName().equals("main")) main = method;
                // A method that returns nothing may print its answer, but is more likely a helper.
                String name = method.getName();
                boolean isWanted = method.getReturnType() != void.class || name.contains("ueen") || arguments[0].endsWith(name);
                if ((parameter == int.class || parameter == Integer.class) && isWanted) {
                    found.put(owner.getCanonicalName() + "." + method.getName(), method);
                }
            }
        }
        String[] sizes = java.util.Arrays.copyOfRange(arguments, 1, arguments.length);
        try {
            if (arguments[0].equals("-")) {
                if (main != null) call(main, sizes);
                return;
            }
            send("ready", String.join("\n", found.keySet()));
            if (found.containsKey(arguments[0])) serve(found.get(arguments[0]), sizes);
            System.exit(0);
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            fail(thrown.getCause());
        }
    }

    private static void serve(Method method, String[] sizes) throws Exception {
        for (String size : sizes) {
            long started = System.nanoTime();
            Object value = call(method, Integer.valueOf(size));
            StringBuilder reply = new StringBuilder().append(System.nanoTime() - started).append(' ');
            writeJson(value, reply);
            send(size, reply.toString());
        }
    }

    private static Object call(Method method, Object argument) throws Exception {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        return method.invoke(isStatic ? null : make(method.getDeclaringClass()), argument);
    }

    /** As on the judge, each size gets a new instance. An inner class needs one of its outer class. */
    private static Object make(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(make(outer));
    }

    private static void writeJson(Object value, StringBuilder out) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value.getClass().isArray()) {
            Object[] items = new Object[Array.getLength(value)];
            for (int index = 0; index < items.length; index++) items[index] = Array.get(value, index);
            writeJson(java.util.Arrays.asList(items), out);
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

    private static void fail(Throwable error) {
        System.err.println(error);
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("solution.java".equals(frame.getFileName()) && shown++ < SHOWN_FRAMES) {
                System.err.println("    at " + frame);
            }
        }
        System.exit(1);
    }
}
