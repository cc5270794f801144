package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.ir.Operation;
import java.util.Arrays;

/** Checks an integer attribute that has only a few valid values. */
final class Choices {
    private Choices() {}

    static void require(Operation op, String attribute, int value, int... allowed) {
        for (int choice : allowed) {
            if (choice == value) {
                return;
            }
        }
        String choices = allowed.length == 1 ? String.valueOf(allowed[0]) : "one of " + Arrays.toString(allowed);
        throw op.error("needs '" + attribute + "' to be " + choices + ", but it is " + value);
    }
}
