<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/**
 * A daily that has a leaderboard: its calendar, and the cards of each day. Several pages may show
 * it, but it takes its settings from one of them, its home.
 */
final class Series {
	public string $id;
	public string $name;
	/** Null only if it came from version 1, and no page has shown it since. */
	public ?Board $home;
	/** @var array<array{from: string, rule: string, difficulty: string}> Oldest first. The first holds for earlier days too. */
	public array $changes;
	/** @var array<string, string> The organiser's own seasons in order: each one's last day, by its first. */
	public array $seasons;

	private bool $is_stored;

	private function __construct( string $name, ?object $row ) {
		$this->id        = $row->id ?? series_id( $name );
		$this->name      = $name;
		$this->home      = isset( $row->home ) ? Board::from_json( $row->home ) : null;
		$this->changes   = json_decode( $row->changes ?? '[]', true );
		$this->seasons   = json_decode( $row->seasons ?? '[]', true );
		$this->is_stored = (bool) $row;
	}

	public static function named( string $name ): self {
		$row = select_row( 'SELECT * FROM {series} WHERE id = %s', series_id( $name ) );
		return new self( $row->name ?? $name, $row );
	}

	/** @return array<string, self> By id, with the one that was played last first. */
	public static function all(): array {
		$rows = select_rows( 'SELECT * FROM {series} s ORDER BY (SELECT MAX(day) FROM {days} WHERE series_id = s.id) DESC, name' );
		return array_map( fn( object $row ): self => new self( $row->name, $row ), array_column( $rows, null, 'id' ) );
	}

	/**
	 * The series that a board shows, brought up to date with its home.
	 *
	 * @param bool $is_current Whether the board is known to be as the site has it now. One from a cached page or a preview may not be.
	 */
	public static function of( Board $board, bool $is_current ): self {
		$series = self::named( $board->series );
		$home   = $series->home ? $series->home->as_it_is_now() : null;
		$leads  = $home && $home->post_id === $board->post_id || $board->is_live() && $board->rank() > ( $home ? $home->rank() : 0 );
		if ( $is_current && $leads ) {
			$series->follow( $board, true );
		} elseif ( $home ) {
			$series->follow( $home, true );
		} elseif ( ! $series->is_stored ) {
			// So that a draft can be tried, and leaves nothing behind.
			$series->follow( $board, false );
		}
		return $series;
	}

	/** Whether a board may show the names on this series to the present reader. */
	public function may_show_on( Board $board ): bool {
		return $board->is_readable() && ( $board->is_trusted() || $this->home && $this->home->is_readable() );
	}

	public function takes_guests_on( Board $board ): bool {
		return $board->takes_guests && ( $board->is_trusted() && $board->is_live() || $this->home && $this->home->takes_guests );
	}

	public function time_zone(): string {
		return $this->home->time_zone ?? site_time_zone();
	}

	public function first_date(): ?string {
		return $this->home->first_date ?? null;
	}

	public function today(): string {
		return today_in( $this->time_zone() );
	}

	/** The first date, or else the first day that had a score, or else today. */
	public function first_day(): string {
		return $this->first_date() ?? select_value( 'SELECT MIN(day) FROM {days} WHERE series_id = %s', $this->id ) ?? $this->today();
	}

	public function has_begun( string $date ): bool {
		return $date >= ( $this->first_date() ?? $date ) && $date <= $this->today();
	}

	/** Yesterday stays open, for a hole that ran past midnight or a post that failed. */
	public function is_open( string $date ): bool {
		return $this->has_begun( $date ) && $date >= add_days( $this->today(), -1 );
	}

	/** @return array{rule: string, difficulty: string} */
	public function settings_on( string $date ): array {
		$begun  = array_filter( $this->changes, fn( array $change ): bool => $change['from'] <= $date );
		$change = end( $begun ) ?: $this->changes[0] ?? array();
		return array(
			'rule'       => $change['rule'] ?? 'standard',
			'difficulty' => $change['difficulty'] ?? 'any',
		);
	}

	/** @return array{deal: ?int, rule: string, difficulty: ?string} The deal is null for a day that is not open and had no score. */
	public function cards_on( string $date ): array {
		$day = select_row( 'SELECT deal, rule, difficulty FROM {days} WHERE series_id = %s AND day = %s', $this->id, $date );
		if ( $day ) {
			return array( 'deal' => (int) $day->deal ) + (array) $day;
		}
		return array( 'deal' => $this->is_open( $date ) ? $this->deal_on( $date ) : null ) + $this->settings_on( $date );
	}

	/** The deal that the settings give. Finding it can take a second or two, so it is kept while the day is open. */
	public function deal_on( string $date ): int {
		$recipe    = array( canonical_series( $this->name ), $date, ...array_values( $this->settings_on( $date ) ) );
		$transient = 'golf_solitaire_deal_' . md5( implode( ' ', $recipe ) );
		$deal      = (int) get_transient( $transient );
		if ( ! $deal ) {
			$deal = daily_deal( ...$recipe );
			set_transient( $transient, $deal, 2 * DAY_IN_SECONDS );
		}
		return $deal;
	}

	/** Settles a day's cards for good, as its first score comes in. False if another request has settled others. */
	public function keep_cards( string $date, array $cards ): bool {
		$this->store();
		$day = array(
			'series_id' => $this->id,
			'day'       => $date,
		);
		return insert_new( 'days', $day + $cards ) || is_played_on( $cards, $this->cards_on( $date ) );
	}

	/** @param array<string, string> $seasons */
	public function set_seasons( array $seasons ): void {
		ksort( $seasons );
		$this->seasons = $seasons;
		run_sql( 'UPDATE {series} SET seasons = %s WHERE id = %s', wp_json_encode( $seasons ), $this->id );
	}

	public function store(): void {
		if ( ! $this->is_stored ) {
			$row = array(
				'id'      => $this->id,
				'name'    => $this->name,
				'home'    => $this->home ? $this->home->to_json() : null,
				'changes' => wp_json_encode( $this->changes ),
				'seasons' => '[]',
			);
			insert_new( 'series', $row );
			$this->is_stored = true;
		}
	}

	/** Takes a board's settings. Once there has been a score, a new rule or difficulty waits for the next day. */
	private function follow( Board $home, bool $is_for_good ): void {
		if ( $this->home && $this->home->to_json() === $home->to_json() ) {
			return;
		}
		$this->home = $home;
		$this->name = $home->series;
		$settings   = array(
			'rule'       => $home->rule,
			'difficulty' => $home->difficulty,
		);
		if ( $this->changes && select_value( 'SELECT 1 FROM {days} WHERE series_id = %s LIMIT 1', $this->id ) ) {
			$from          = add_days( $this->today(), 1 );
			$this->changes = array_values( array_filter( $this->changes, fn( array $change, int $at ): bool => ! $at || $change['from'] < $from, ARRAY_FILTER_USE_BOTH ) );
			if ( $this->settings_on( $from ) !== $settings ) {
				$this->changes[] = compact( 'from' ) + $settings;
			}
		} else {
			$this->changes = array( array( 'from' => min( $this->first_day(), $this->today() ) ) + $settings );
		}
		if ( $is_for_good ) {
			$this->store();
			run_sql( 'UPDATE {series} SET name = %s, home = %s, changes = %s WHERE id = %s', $this->name, $home->to_json(), wp_json_encode( $this->changes ), $this->id );
		}
	}
}
