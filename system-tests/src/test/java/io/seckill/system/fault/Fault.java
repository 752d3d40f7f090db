package io.seckill.system.fault;

import io.seckill.system.drill.Checker;

/** Something that goes wrong in mid-sale. It returns with every process running again, and mends nothing else. */
record Fault(String name, Checker.Loss loss, Harm harm) {
    interface Harm {
        void strike(Drill drill) throws Exception;
    }

    @Override
    public String toString() {
        return name;
    }
}
