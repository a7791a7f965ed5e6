// A plugin for qemu 7 that counts the guest's instructions. At each call of getppid, which the game
// never makes, it prints how many have run since the last. Debian ships no header for plugins, so
// these declarations follow qemu-plugin.h.
#include <inttypes.h>
#include <stdio.h>

enum { AARCH64_GETPPID = 173, INLINE_ADD = 0 };

typedef uint64_t PluginId;
typedef struct qemu_plugin_tb TranslationBlock;
typedef void OnSyscall(PluginId id, unsigned cpu, int64_t number, uint64_t, uint64_t, uint64_t,
                       uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);

size_t qemu_plugin_tb_n_insns(const TranslationBlock *block);
void qemu_plugin_register_vcpu_tb_trans_cb(PluginId id, void (*call)(PluginId, TranslationBlock *));
void qemu_plugin_register_vcpu_tb_exec_inline(TranslationBlock *block, int operation, void *counter,
                                              uint64_t amount);
void qemu_plugin_register_vcpu_syscall_cb(PluginId id, OnSyscall *call);

int qemu_plugin_version = 1;

static uint64_t count; // exact while one thread runs

static void on_translate(PluginId id, TranslationBlock *block) {
    qemu_plugin_register_vcpu_tb_exec_inline(block, INLINE_ADD, &count,
                                             qemu_plugin_tb_n_insns(block));
}

static void on_syscall(PluginId id, unsigned cpu, int64_t number, uint64_t a1, uint64_t a2,
                       uint64_t a3, uint64_t a4, uint64_t a5, uint64_t a6, uint64_t a7,
                       uint64_t a8) {
    if (number != AARCH64_GETPPID) return;
    printf("%" PRIu64 "\n", count);
    fflush(stdout);
    count = 0;
}

int qemu_plugin_install(PluginId id, const void *about, int argc, char **argv) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
    qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
    return 0;
}
