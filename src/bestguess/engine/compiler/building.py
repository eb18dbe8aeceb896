"""The process that compiles. Numba only translates, and LLVM then optimises the whole once.

Its argument is a package, a unit's title and a signature, as JSON. It prints the object code.
With no title, it compiles every kernel of the package to WebAssembly: with every signature, or if
the signature is null, with the commonest.
"""

import gc
import json
import sys
from importlib import import_module
from typing import Any

from llvmlite import binding, ir
from numba import types
from numba.core import codegen

from bestguess.engine import loading
from bestguess.engine.calling import Kernel, Signature
from bestguess.engine.compiler import decorators, vectors
from bestguess.engine.compiler.structs import StructType, unpacked

_WASM = "wasm32-unknown-emscripten"
_WASM_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
# Numba's own function takes a place for its result, one for its exception, and the arguments.
_ENTRY = """
declare i32 @"{inner}"(ptr, ptr, ptr)
define i32 @{symbol}(ptr %result) {{
  %exception = getelementptr i8, ptr %result, i32 8
  %arguments = getelementptr i8, ptr %result, i32 16
  %status = call i32 @"{inner}"(ptr %result, ptr %exception, ptr %arguments)
  %failed = icmp sgt i32 %status, 0
  %code = zext i1 %failed to i32
  ret i32 %code
}}"""


_modules: list[Any] = []  # of LLVM code, as llvmlite's objects or as text


class _Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Keeps each function's IR. Numba's own would link and compile all below it, every time."""

    def add_ir_module(self, module: Any) -> None:
        _modules.append(module)

    def finalize(self) -> None:
        pass

    def get_pointer_to_function(self, name: str) -> int:
        return 0


codegen.JITCPUCodegen._library_class = _Library
codegen.JITCPUCodegen.set_env = lambda *_: None


def _translate(kernel: Kernel, signature: Signature) -> None:
    """Add the kernel, all that it calls, and its entry to the modules."""
    module, name = kernel.name.split(".")
    function = getattr(import_module(f"{kernel.unit.package}.{module}"), name)

    def start(arguments: Any) -> Any:
        return function(*unpacked(arguments))

    fields = {str(number): kind for number, kind in enumerate(kernel.kinds.values())}
    arguments = StructType(kernel.symbol(signature), fields, signature)
    dispatcher: Any = decorators.compiled(start)
    dispatcher.compile(
        {int: types.int64, float: types.float64, None: types.none}[kernel.returns](arguments)
    )
    [result] = dispatcher.overloads.values()
    _modules.append(
        _ENTRY.format(inner=result.fndesc.mangled_name, symbol=kernel.symbol(signature))
    )


def _mark_inline_functions() -> None:
    """Set `alwaysinline` before the code is parsed: llvmlite under 0.48 cannot set it after."""
    names = {
        overload.fndesc.mangled_name
        for function in decorators.inlined
        for overload in function.overloads.values()
    }
    for module in _modules:
        if isinstance(module, ir.Module):
            for function in module.functions:
                if function.name in names:
                    function.attributes.add("alwaysinline")


def object_code(wanted: list[tuple[Kernel, Signature]], machine: Any) -> bytes:
    """Return the optimised code of some kernels."""
    for kernel, signature in wanted:
        _translate(kernel, signature)
    _mark_inline_functions()
    whole, *others = (binding.parse_assembly(str(module)) for module in reversed(_modules))
    for module in (whole, *others):
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for module in others:
        whole.link_in(module)
    entries = {kernel.symbol(signature) for kernel, signature in wanted}
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in entries:
            value.linkage = "internal"
    passes = binding.create_pass_builder(
        machine, binding.create_pipeline_tuning_options(speed_level=3)
    )
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def _register_bytes() -> int:
    """Return the width of the processor's widest vectors, as LLVM uses them."""
    probe = "define void @add(ptr %at) { %a = load <64 x i8>, ptr %at\n"
    probe += "%b = add <64 x i8> %a, %a\nstore <64 x i8> %b, ptr %at\nret void }"
    code = loading.target_machine().emit_assembly(binding.parse_assembly(probe))
    return 64 if "zmm" in code else 32 if "ymm" in code else 16


def main(package: str, title: str | None, signature: Signature | None) -> bytes:
    kernels = [k for k in vars(import_module(f"{package}.calls")).values() if isinstance(k, Kernel)]
    if title:
        vectors.NARROW = _register_bytes()
        wanted = [(kernel, signature or {}) for kernel in kernels if kernel.unit.title == title]
        return object_code(wanted, loading.target_machine())
    vectors.WASM, vectors.NARROW = True, 16
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(_WASM).create_target_machine(
        "", _WASM_FEATURES, 3, "pic", "small"
    )
    count = 1 if signature is None else None
    return object_code([(k, each) for k in kernels for each in k.signatures()[:count]], machine)


if __name__ == "__main__":
    gc.disable()  # nearly all that numba makes stays in use
    sys.stdout.buffer.write(main(*json.loads(sys.argv[1])))
