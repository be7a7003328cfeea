#include "core/metrics/smatch/integer_program.h"

#include "core/support/stoppable_lock.h"

#include <CbcModel.hpp>
#include <ClpEventHandler.hpp>
#include <CoinPackedMatrix.hpp>
#include <OsiClpSolverInterface.hpp>

#include <chrono>
#include <cmath>
#include <mutex>

namespace subsume::smatch {
namespace {

/// Simplex iterations times variables. It stops a huge program at the same point on every machine.
constexpr std::int64_t simplexBudget = 1'000'000'000;
/// Beyond this many edge matches even the first relaxation would exceed that budget.
constexpr int largestProgram = 50'000;

/// Variables are the edge matches, then the cells that can gain something.
class Program {
public:
    explicit Program(const AlignmentProblem& problem)
        : m_problem(problem),
          m_variableOfCell(problem.gains.size(), -1),
          m_objective(problem.matchCount, -1.0),
          m_constraintLimits(problem.rowCount() + problem.columnCount(), 1.0) {
        for (int cell = 0; cell < std::ssize(problem.gains); ++cell)
            if (problem.gains[cell] > 0)
                cellVariable(cell);
        for (const AlignmentProblem::Bundle& bundle : problem.bundles) {
            // With one edge on a side, that edge's constraint implies those of the other side.
            if (bundle.columns > 1 || bundle.rows == 1)
                for (int row = 0; row < bundle.rows; ++row)
                    limitToCell(bundle.cell, bundle.firstEnd + row * bundle.columns, bundle.columns, 1);
            if (bundle.rows > 1)
                for (int column = 0; column < bundle.columns; ++column)
                    limitToCell(bundle.cell, bundle.firstEnd + column, bundle.rows, bundle.columns);
        }
    }

    [[nodiscard]] int variableCount() const { return static_cast<int>(m_objective.size()); }

    void loadInto(OsiSolverInterface& solver) const {
        CoinPackedMatrix matrix(true, m_constraints.data(), m_variables.data(), m_coefficients.data(),
                                static_cast<int>(m_coefficients.size()));
        matrix.setDimensions(static_cast<int>(m_constraintLimits.size()), variableCount());
        const std::vector<double> ones(m_objective.size(), 1.0);
        solver.loadProblem(matrix, nullptr, ones.data(), m_objective.data(), nullptr,
                           m_constraintLimits.data());
        for (int variable = m_problem.matchCount; variable < variableCount(); ++variable)
            solver.setInteger(variable);
    }

    [[nodiscard]] Mapping mappingOf(const double* solution) const {
        Mapping mapping(m_problem.rowCount(), -1);
        for (int cell = 0; cell < std::ssize(m_variableOfCell); ++cell)
            if (m_variableOfCell[cell] >= 0 && solution[m_variableOfCell[cell]] > 0.5)
                mapping[cell / m_problem.columnCount()] = cell % m_problem.columnCount();
        return mapping;
    }

private:
    void add(int constraint, int variable, double coefficient) {
        m_constraints.push_back(constraint);
        m_variables.push_back(variable);
        m_coefficients.push_back(coefficient);
    }

    int cellVariable(int cell) {
        int& variable = m_variableOfCell[cell];
        if (variable < 0) {
            variable = variableCount();
            m_objective.push_back(-m_problem.gains[cell]);
            add(cell / m_problem.columnCount(), variable, 1);
            add(m_problem.rowCount() + cell % m_problem.columnCount(), variable, 1);
        }
        return variable;
    }

    /// The matches that one edge could make at a cell sum to at most that cell.
    void limitToCell(int cell, int firstEnd, int count, int stride) {
        const int constraint = static_cast<int>(m_constraintLimits.size());
        m_constraintLimits.push_back(0);
        add(constraint, cellVariable(cell), -1);
        for (int step = 0; step < count; ++step)
            add(constraint, m_problem.ends[firstEnd + step * stride].match, 1);
    }

    const AlignmentProblem& m_problem;
    std::vector<int> m_variableOfCell;
    std::vector<double> m_objective;
    std::vector<double> m_constraintLimits;
    std::vector<int> m_constraints;
    std::vector<int> m_variables;
    std::vector<double> m_coefficients;
};

/// Interrupts the simplex when its iterations are spent or the user cancels.
class SimplexWatch final : public ClpEventHandler {
public:
    SimplexWatch(std::int64_t& iterationsLeft, std::stop_token stop)
        : m_iterationsLeft(&iterationsLeft), m_stop(std::move(stop)) {}

    int event(Event which) override {
        constexpr int interrupt = 0;
        constexpr int carryOn = -1;
        return which == endOfIteration && (--*m_iterationsLeft < 0 || m_stop.stop_requested()) ? interrupt
                                                                                               : carryOn;
    }
    [[nodiscard]] ClpEventHandler* clone() const override { return new SimplexWatch(*this); }

private:
    std::int64_t* m_iterationsLeft;
    std::stop_token m_stop;
};

} // namespace

Alignment alignByIntegerProgram(const AlignmentProblem& problem, Alignment known, int nodeBudget,
                                const std::stop_token& stop) {
    if (known.proven() || nodeBudget <= 0 || problem.matchCount > largestProgram)
        return known;
    const Program program(problem);
    if (program.variableCount() == 0)
        return {known.mapping, 0, 0};

    // The COIN libraries keep static state unless they are built for threads.
    static std::timed_mutex coinMutex;
    const std::unique_lock lock = lockUnlessStopped(coinMutex, {1, stop});

    std::int64_t iterationsLeft = simplexBudget / program.variableCount();
    OsiClpSolverInterface solver;
    solver.messageHandler()->setLogLevel(0);
    program.loadInto(solver);
    const SimplexWatch watch(iterationsLeft, stop);
    solver.getModelPtr()->passInEventHandler(&watch);

    CbcModel model(solver);
    model.setLogLevel(0);
    model.setMaximumNodes(nodeBudget);
    // Counts are integers, so only a whole triple more is worth looking for.
    model.setCutoff(-known.matched - 0.99);
    model.setCutoffIncrement(0.99);
    model.branchAndBound();
    if (stop.stop_requested())
        throw Cancelled();

    if (const double* solution = model.bestSolution()) {
        Mapping mapping = program.mappingOf(solution);
        if (const int matched = problem.count(mapping); matched > known.matched)
            known = {std::move(mapping), matched, known.upperBound};
    }
    // CBC takes an interrupted relaxation for an infeasible one, so it then proves nothing.
    if (iterationsLeft < 0)
        return known;
    if (model.status() == 0)
        known.upperBound = known.matched;
    else if (model.isNodeLimitReached())
        known.upperBound = static_cast<int>(std::clamp<double>(
            std::floor(1e-4 - model.getBestPossibleObjValue()), known.matched, known.upperBound));
    return known;
}

} // namespace subsume::smatch
