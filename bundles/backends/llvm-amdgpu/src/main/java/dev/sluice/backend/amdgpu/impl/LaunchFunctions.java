package dev.sluice.backend.amdgpu.impl;

import java.util.Map;

/** Stands in for the two functions of AMD's device library that give the extents of a launch along an axis. */
final class LaunchFunctions {
    /**
     * From version 5 of the code object on, a kernel's hidden arguments start with these, for x, y and z each: the number
     * of whole workgroups as an i32, the size of one as an i16 from byte 12, and the size of the last, partial one as an
     * i16 from byte 18.
     */
    private static final String READ_HIDDEN_ARGUMENTS = """
              %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
              %count.at = getelementptr inbounds i32, ptr addrspace(4) %hidden, i32 %axis
              %count = load i32, ptr addrspace(4) %count.at, align 4
              %column = getelementptr inbounds i16, ptr addrspace(4) %hidden, i32 %axis
              %whole.at = getelementptr inbounds i8, ptr addrspace(4) %column, i32 12
              %whole = load i16, ptr addrspace(4) %whole.at, align 2
              %rest.at = getelementptr inbounds i8, ptr addrspace(4) %column, i32 18
              %rest = load i16, ptr addrspace(4) %rest.at, align 2
            """;

    /** Before that, the dispatch packet has the size of a workgroup as an i16 from byte 4, and of the grid as an i32 from 12. */
    private static final String READ_DISPATCH_PACKET = """
              %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
              %sizes = getelementptr inbounds i8, ptr addrspace(4) %packet, i32 4
              %whole.at = getelementptr inbounds i16, ptr addrspace(4) %sizes, i32 %axis
              %whole = load i16, ptr addrspace(4) %whole.at, align 2
              %grids = getelementptr inbounds i8, ptr addrspace(4) %packet, i32 12
              %grid.at = getelementptr inbounds i32, ptr addrspace(4) %grids, i32 %axis
              %grid = load i32, ptr addrspace(4) %grid.at, align 4
              %divisor = zext i16 %whole to i32
              %count = udiv i32 %grid, %divisor
              %remainder = urem i32 %grid, %divisor
              %rest = trunc i32 %remainder to i16
            """;

    private static final String LOCAL_SIZE = """
              %x = call i32 @llvm.amdgcn.workgroup.id.x()
              %y = call i32 @llvm.amdgcn.workgroup.id.y()
              %z = call i32 @llvm.amdgcn.workgroup.id.z()
              %along.x = icmp eq i32 %axis, 0
              %along.y = icmp eq i32 %axis, 1
              %y.or.z = select i1 %along.y, i32 %y, i32 %z
              %group = select i1 %along.x, i32 %x, i32 %y.or.z
              %is.whole = icmp ult i32 %group, %count
              %size = select i1 %is.whole, i16 %whole, i16 %rest
              %result = zext i16 %size to i64
            """;

    private static final String GROUP_COUNT = """
              %has.rest = icmp ne i16 %rest, 0
              %extra = zext i1 %has.rest to i32
              %groups = add i32 %count, %extra
              %result = zext i32 %groups to i64
            """;

    private LaunchFunctions() {}

    /** The LLVM IR of each, by name, for a target's {@code abi}. */
    static Map<String, String> definitions(String abi) {
        String read = abi.equals("400") ? READ_DISPATCH_PACKET : READ_HIDDEN_ARGUMENTS;
        return Map.ofEntries(
                define("__ockl_get_local_size", read + LOCAL_SIZE),
                define("__ockl_get_num_groups", read + GROUP_COUNT));
    }

    private static Map.Entry<String, String> define(String name, String body) {
        return Map.entry(
                name,
                "define internal i64 @" + name + "(i32 %axis) alwaysinline nounwind {\n" + body
                        + "  ret i64 %result\n}\n");
    }
}
