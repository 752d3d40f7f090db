package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Stops a service at a chosen step by way of the JVM's debugger, so that the product needs no hooks for tests. */
final class Breakpoint implements AutoCloseable {
    private static final Pattern LISTENING = Pattern.compile("Listening for transport dt_socket at address: (\\d+)");

    private final Map<String, VirtualMachine> copies = new LinkedHashMap<>();

    /** The place is a class under {@code io.seckill} and a method, as in {@code engine.rebuild.GenerationLoad#open}. */
    Breakpoint(Stack stack, String service, String place) {
        String[] parts = place.split("#", 2);
        for (String copy : List.of(service + "-1", service + "-2")) {
            VirtualMachine vm = attach(stack.launcher.log(copy));
            copies.put(copy, vm);
            ClassPrepareRequest whenLoaded = vm.eventRequestManager().createClassPrepareRequest();
            whenLoaded.addClassFilter("io.seckill." + parts[0]);
            whenLoaded.putProperty("method", parts[1]);
            whenLoaded.enable();
            vm.classesByName("io.seckill." + parts[0]).forEach(type -> set(type, parts[1]));
        }
    }

    /** The copy that got there first, with all its threads stopped. The other one is let go. */
    String awaitHit() throws InterruptedException {
        long deadline = System.nanoTime() + Stack.PATIENCE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            for (String copy : List.copyOf(copies.keySet())) {
                EventSet events = copies.get(copy).eventQueue().remove(20);
                if (events != null && events.iterator().next() instanceof ClassPrepareEvent loaded) {
                    set(loaded.referenceType(), (String) loaded.request().getProperty("method"));
                    events.resume();
                } else if (events != null && events.iterator().next() instanceof BreakpointEvent) {
                    VirtualMachine stopped = copies.remove(copy);
                    close();
                    copies.put(copy, stopped);
                    return copy;
                }
            }
        }
        throw new AssertionError("No copy reached the breakpoint");
    }

    @Override
    public void close() {
        for (VirtualMachine vm : copies.values()) {
            try {
                vm.dispose();
            } catch (VMDisconnectedException killed) {
                // That was the point.
            }
        }
        copies.clear();
    }

    private static void set(ReferenceType type, String method) {
        assertThat(type.methodsByName(method)).as("%s#%s", type.name(), method).isNotEmpty();
        type.methodsByName(method)
                .forEach(found -> type.virtualMachine()
                        .eventRequestManager()
                        .createBreakpointRequest(found.location())
                        .enable());
    }

    /** The agent takes a new port after each session, and prints it. */
    private static VirtualMachine attach(Path log) {
        AttachingConnector connector = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(found -> found.transport().name().equals("dt_socket"))
                .findFirst()
                .orElseThrow();
        try {
            Map<String, Connector.Argument> arguments = connector.defaultArguments();
            arguments.get("hostname").setValue("127.0.0.1");
            arguments
                    .get("port")
                    .setValue(LISTENING
                            .matcher(Files.readString(log))
                            .results()
                            .reduce((earlier, later) -> later)
                            .orElseThrow()
                            .group(1));
            return connector.attach(arguments);
        } catch (IOException | IllegalConnectorArgumentsException e) {
            throw new IllegalStateException(e);
        }
    }
}
