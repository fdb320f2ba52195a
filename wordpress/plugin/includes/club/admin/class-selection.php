<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** The scores that the Scores tab lists and its CSV holds. */
final class Selection {
	const SCORES = '{player_scores} s JOIN {players} p ON p.id = s.player_id
		LEFT JOIN {series} r ON r.id = s.series_id
		LEFT JOIN {days} d ON d.series_id = s.series_id AND d.day = s.day AND d.deal = s.deal AND d.rule = s.rule';

	/** @var array{from: ?string, to: ?string, s: ?string, player: ?string, status: ?string} As in the address. */
	public array $query;

	public function __construct( array $query = array() ) {
		$search      = tidy_spaces( $query['s'] ?? '' );
		$this->query = array(
			'from'   => read_date( $query['from'] ?? '' ),
			'to'     => read_date( $query['to'] ?? '' ),
			's'      => '' === $search ? null : $search,
			'player' => sanitize_key( $query['player'] ?? '' ) ?: null,
			'status' => 'removed' === ( $query['status'] ?? '' ) ? 'removed' : null,
		);
	}

	public static function requested(): self {
		$names = array_keys( ( new self() )->query );
		return new self( array_combine( $names, array_map( __NAMESPACE__ . '\parameter', $names ) ) );
	}

	public function address( array $others = array() ): string {
		return screen_address( 'scores', $others + $this->query );
	}

	public function count(): int {
		return (int) $this->select( 'COUNT(*) AS scores' )[0]->scores;
	}

	/** @return string[] Oldest first. */
	public function days(): array {
		return array_column( $this->select( 'DISTINCT s.day', 'ORDER BY s.day' ), 'day' );
	}

	/** @return object[] Newest first. */
	public function page( int $number, int $size ): array {
		return $this->scores( 'ORDER BY s.day DESC, s.id DESC LIMIT %d, %d', ( $number - 1 ) * $size, $size );
	}

	/** @return object[] Best first. */
	public function on( string $day ): array {
		return $this->scores( 'AND s.day = %s ORDER BY r.name, s.strokes, s.id', $day );
	}

	/** @param mixed ...$values */
	private function scores( string $clauses, ...$values ): array {
		$scores = $this->select( "s.*, p.name, p.user_id, p.is_banned, COALESCE(r.name, '') AS series, d.day IS NOT NULL AS has_days_cards", $clauses, ...$values );
		$places = array();
		foreach ( $scores as $score ) {
			$places[ $score->series_id . $score->day ] ??= places_on( $score->series_id, $score->day )[0];

			$is_counted   = $score->has_days_cards && ! $score->is_removed && ! $score->is_banned;
			$score->place = $is_counted ? $places[ $score->series_id . $score->day ][ $score->strokes ] ?? null : null;
		}
		return $scores;
	}

	/** @param mixed ...$values */
	private function select( string $columns, string $clauses = '', ...$values ): array {
		$pattern = '%' . $GLOBALS['wpdb']->esc_like( $this->query['s'] ?? '' ) . '%';
		return select_rows(
			"SELECT $columns FROM " . self::SCORES . " WHERE s.is_removed = %d AND s.day BETWEEN %s AND %s AND p.id LIKE %s AND (p.name LIKE %s OR r.name LIKE %s) $clauses",
			(bool) $this->query['status'],
			$this->query['from'] ?? '1000-01-01',
			$this->query['to'] ?? '9999-12-31',
			$this->query['player'] ?? '%',
			$pattern,
			$pattern,
			...$values
		);
	}
}
