#include "guard.h"

#include "note.h"
#include "sandbox.h"
#include "workbench.h"

#include <string.h>

#define PROBE_SECONDS 20.0
enum { CAUSE_WIDTH = 200, MOST_SIGNS = 2 };

/* By what bubblewrap says. */
static const struct {
    const char *signs[MOST_SIGNS];
    kado_text remedy;
} CAUSES[] = {
    // clang-format off
    {{"Unknown option", "--clearenv"},
     {"This bubblewrap is too old. Install 0.5.0 or later.",
      "この bubblewrap は古すぎます。0.5.0 以降をインストールしてください。"}},
    {{"RTM_NEWADDR", "uid map"},
     {"On Ubuntu 24.04 and later, AppArmor keeps user namespaces from programs that have no profile. "
      "Give /usr/bin/bwrap a profile with the rule 'userns,'. The manual's marking.md shows how.",
      "Ubuntu 24.04 以降では、プロファイルのないプログラムがユーザー名前空間を使うことを AppArmor が禁じています。"
      "/usr/bin/bwrap に、'userns,' の規則を持つプロファイルを与えてください。手順はマニュアルの marking.md にあります。"}},
    {{"namespace", "slave"},
     {"Programs may not make namespaces here. In Docker, start the container with --security-opt "
      "seccomp=unconfined --security-opt apparmor=unconfined. Elsewhere, check that the sysctl settings "
      "kernel.unprivileged_userns_clone and user.max_user_namespaces are not 0, and that AppArmor allows it.",
      "この環境では名前空間を作れません。Docker では、--security-opt seccomp=unconfined --security-opt "
      "apparmor=unconfined を付けてコンテナーを起動します。それ以外では、sysctl の kernel.unprivileged_userns_clone と "
      "user.max_user_namespaces が 0 でないことと、AppArmor が許可していることを確かめてください。"}},
    // clang-format on
};

static void add_remedy(const char *log, Problem *problem)
{
    for (int i = 0; i < COUNT_OF(CAUSES); i++)
        if (strstr(log, CAUSES[i].signs[0]) || strstr(log, CAUSES[i].signs[1])) {
            problem_add(problem, "\n", "\n");
            problem_add_text(problem, CAUSES[i].remedy);
            return;
        }
}

bool guard_check(Problem *problem)
{
    Log log;
    ChildEnd end = sandbox_run(&(Sandbox){{NULL}}, (Child){(const char *[]){"true", NULL}, log.text,
                                                           LOG_SIZE, PROBE_SECONDS});
    if (child_succeeded(end))
        return true;
    if (end.fate == CHILD_NOT_STARTED)
        problem_fail(
            problem,
            "marking runs students' code in bubblewrap, a sandbox for Linux, which is not installed (Debian: bubblewrap).",
            "採点では、学生のコードを Linux のサンドボックス bubblewrap の中で実行しますが、それが見つかりません (Debian では bubblewrap)。");
    else
        problem_fail(problem, "the sandbox, bubblewrap, does not work here (%s).",
                     "サンドボックス bubblewrap が、ここでは動きません (%s)。",
                     text_made_plain(log.text, CAUSE_WIDTH).text);
    add_remedy(log.text, problem);
    return problem_add(
        problem,
        "\nAs a last resort, --no-sandbox runs their code unguarded, with all your rights.",
        "\n最後の手段として --no-sandbox を付けると、学生のコードを保護なしに、あなたの権限で実行します。");
}
